// Generated from the schemas in this folder by `npm run generate`. Do not edit.

/** A file in the actions folder: a list of actions, or an object that holds the list, so that it can carry $schema. */
export type Actions = Action[] | ActionsFile;

export interface ActionsFile {
  /** Where your editor finds the description of this file, so that it can complete and explain keys. */
  $schema?: string;
  /** The actions, which run in order. */
  actions: Action[];
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

/** A request: give its url, an operation of an OpenAPI document, or a device to ask. */
export type Call = UrlCall | OperationCall | DeviceCall;

export interface UrlCall {
  /** Where your editor finds the description of this file, so that it can complete and explain keys. */
  $schema?: string;
  /** The HTTP method. Anything but GET is a write, unless read is true. */
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Where to send the request, such as "{{config.api}}/orders". Values put into it are percent-encoded. */
  url: string;
  /** How the body is sent: as JSON, or as an HTML form would send it. */
  encoding?: 'json' | 'form';
  /** A JSON Schema of the reply, so that lint can check what reads the result. */
  returns?: JsonObject;
  /** Parameters to add to the address, by name. Each value is a template; one that gives null is left out. */
  query?: {
    [k: string]: Json;
  };
  /** Request headers, by name. Each value is a template; one that gives null is left out. */
  headers?: {
    [k: string]: Json;
  };
  /** What to send: JSON with {{ }} holes. A text that is exactly one hole keeps the type of its value. */
  body?: Json;
  /** A condition over reply, written without {{ }}, such as reply.status == 'OK'. When it does not hold, the call fails even though the server answered 2xx. */
  ok?: string;
  /** A template over reply that reshapes it into what results.ID holds. */
  result?: Json;
  /** A variable that also receives the result, such as "vars.basket". */
  into?: string;
  /** Set to true if the call changes nothing although it is not a GET. It is then retried, and a newer one cancels an older one. */
  read?: boolean;
  retry?: Retry;
  poll?: Poll;
  /** The id of a read whose result, a text, is sent as a bearer token. Use false to send none although the call's API has one. */
  token?: string | false;
  /** A template that gives the server's public key, as a JWK. Each value in the body that reads a sensitive answer is then encrypted in the browser, and sent as a JWE. */
  encryptWith?: string;
  /** Sends the call through the journey's own server, which signs its result and can add a secret key. */
  viaServer?: boolean | ServerSecret;
  /** How many milliseconds one attempt may take. */
  timeoutMs?: number | string;
  /** Actions that run, instead of the error bar, when the call fails. */
  onError?: Action[];
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface OperationCall {
  /** Where your editor finds the description of this file, so that it can complete and explain keys. */
  $schema?: string;
  /** The id of an entry in apis. It can be left out when there is only one. */
  api?: string;
  /** The operationId in the OpenAPI document, which supplies the method, address, encoding and type of reply. */
  operation: string;
  /** Values for the parameters in the operation's path, by name. */
  path?: {
    [k: string]: Json;
  };
  /** Parameters to add to the address, by name. Each value is a template; one that gives null is left out. */
  query?: {
    [k: string]: Json;
  };
  /** Request headers, by name. Each value is a template; one that gives null is left out. */
  headers?: {
    [k: string]: Json;
  };
  /** What to send: JSON with {{ }} holes. A text that is exactly one hole keeps the type of its value. */
  body?: Json;
  /** A condition over reply, written without {{ }}, such as reply.status == 'OK'. When it does not hold, the call fails even though the server answered 2xx. */
  ok?: string;
  /** A template over reply that reshapes it into what results.ID holds. */
  result?: Json;
  /** A variable that also receives the result, such as "vars.basket". */
  into?: string;
  /** Set to true if the call changes nothing although it is not a GET. It is then retried, and a newer one cancels an older one. */
  read?: boolean;
  retry?: Retry;
  poll?: Poll;
  /** The id of a read whose result, a text, is sent as a bearer token. Use false to send none although the call's API has one. */
  token?: string | false;
  /** A template that gives the server's public key, as a JWK. Each value in the body that reads a sensitive answer is then encrypted in the browser, and sent as a JWE. */
  encryptWith?: string;
  /** Sends the call through the journey's own server, which signs its result and can add a secret key. */
  viaServer?: boolean | ServerSecret;
  /** How many milliseconds one attempt may take. */
  timeoutMs?: number | string;
  /** Actions that run, instead of the error bar, when the call fails. */
  onError?: Action[];
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

/** How a read is tried again after no answer, 408, 429 or 5xx. A write is never retried by itself. */
export interface Retry {
  /** How many more attempts to make. */
  times?: number | string;
  /** How many milliseconds to wait between attempts. */
  delayMs?: number | string;
  /** A condition over reply, written without {{ }}. A reply of any status that meets it is tried again too, and fails if the attempts run out. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

/** Asks a read again until its reply is ready. The last reply stands. */
export interface Poll {
  /** A condition over reply, written without {{ }}, such as reply.status == 'pending'. While it holds, the call is made again. */
  while: string;
  /** The most times to ask again. */
  times: number | string;
  /** How many milliseconds to wait before asking again. */
  everyMs: number | string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface DeviceCall {
  /** Where your editor finds the description of this file, so that it can complete and explain keys. */
  $schema?: string;
  /** Asks the browser instead of a server. The reply to "position" is { latitude, longitude }, if the visitor allows it. */
  device: 'position';
  /** A template over reply that reshapes it into what results.ID holds. */
  result?: Json;
  /** How many milliseconds one attempt may take. */
  timeoutMs?: number | string;
  /** Actions that run, instead of the error bar, when the call fails. */
  onError?: Action[];
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

/** A window over the screen, opened with { "open": ID }. Its answers count only while it is open. */
export interface Dialog {
  /** Where your editor finds the description of this file, so that it can complete and explain keys. */
  $schema?: string;
  /** The heading of the dialog. It may use {{ }}. */
  title: string;
  /** How wide the dialog is. */
  size?: 'small' | 'medium' | 'large';
  /** What the dialog shows and asks. No sections, summary or panel. */
  blocks?: Block[];
  /** Actions that run each time the dialog opens. */
  onEnter?: Action[];
  /** Actions that run each time the visitor submits the dialog with valid fields. If they succeed, it closes. */
  submit?: Action[];
  /** The text of the button that submits, or false for no button. A dialog has that button only if it has this or submit. */
  submitLabel?: string | false;
  /** A condition, written without {{ }}. Unless it holds, the button that continues is disabled and submits are ignored. */
  submitWhen?: string;
  /** The heading of the list of errors. */
  errorTitle?: string;
  /** Checks on the step as a whole, made in order before those of its fields. Only the first that fails is shown. */
  rules?: StepRule[];
  /** Expressions, written without {{ }}. When the value of one changes, the visitor must complete this step again. */
  watch?: string[];
  /** The text of a button that dismisses the dialog, such as "Cancel". */
  closeLabel?: string;
  /** Actions that run when the visitor dismisses the dialog: with Escape, the button in its corner or the closeLabel button. */
  onClose?: Action[];
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

/** A file in scenarios/shared: what several scenarios have in common. It runs only as part of those that extend it. */
export interface Fragment {
  /** Where your editor finds the description of this file, so that it can complete and explain keys. */
  $schema?: string;
  /** What the fragment sets up. */
  title?: string;
  /** Files of scenarios/shared to build on, such as "shared/signed-in". Their steps come first, and their config and replies apply unless this file has its own. */
  extends?: string | string[];
  /** Settings that override the journey's config. */
  config?: JsonObject;
  /** What each call gets back, by the call's id. Replies are used in order, and the last one repeats. */
  replies?: {
    [k: string]: Reply[];
  };
  /** Steps that come before those of the scenario. */
  steps?: ScenarioStep[];
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

/** A journey: its screens, the ways between them and the calls they make. */
export interface Journey {
  /** Where your editor finds the description of this file, so that it can complete and explain keys. */
  $schema?: string;
  /** The edition of the journey format that this file is written in. */
  format: 1;
  /** A short name that identifies the journey, such as "request-a-quote". */
  id: string;
  /** The journey's own version number. */
  version?: number;
  custom?: Custom;
  /** What each version changed about the answers, so that saved visits and stored submissions are brought forward. */
  migrations?: Migration[];
  /** The name of the journey, shown in the browser's tab. */
  title: string;
  /** The id of the first screen, or rows over visit that choose it for visitors who arrive by a link. */
  start: string | StartRow[];
  /** Set to true to begin a new visit whenever the start screen's own address is opened by a link or typed. Reload and Back keep the visit. */
  startAfresh?: boolean;
  /** The language and region that numbers and dates are written for. */
  locale?: string;
  /** The currency that money() shows. */
  currency?: string;
  /** Settings, rates and feature flags, read as config.NAME. They are plain data, which a deployment can override. */
  config?: JsonObject;
  /** Variables, by id. They are read as vars.ID, and changed by set or by the into of a call. */
  vars?: {
    [k: string]: Variable;
  };
  /** Derived values, by id, read as values.ID. Each may instead be a file, values/ID.json. */
  values?: {
    [k: string]: Value;
  };
  /** OpenAPI documents, by id, whose operations the calls can use. */
  apis?: {
    [k: string]: Api;
  };
  /** Requests to servers, by id. The last good result of one is read as results.ID. Each may instead be a file, calls/ID.json. */
  calls?: {
    [k: string]: Call;
  };
  /** Named lists of actions, by id, used with { "run": ID }. Each may instead be a file, actions/ID.json. */
  actions?: {
    [k: string]: Action[];
  };
  /** Reusable blocks, by id, placed with a block of type "part". Each may instead be a file, parts/ID.json. */
  parts?: {
    [k: string]: Part;
  };
  /** The pages of the journey, by id. Each may instead be a file, screens/ID.json. */
  screens?: {
    [k: string]: Screen;
  };
  /** Windows over the screen, by id, opened with { "open": ID }. Each may instead be a file, dialogs/ID.json. */
  dialogs?: {
    [k: string]: Dialog;
  };
  /** What surrounds every screen: header, footer, side panel, idle timers and chat. It may instead be the file shell.json. */
  shell?: Shell;
  logging?: Logging;
  text?: RemoteText;
  messages?: JourneyMessages;
  /** Where the focus goes when a submit finds errors: to their list, or to the first field that has one. */
  errorFocus?: 'summary' | 'field';
  /** The hosts that an address taken from data may lead to, such as "pay.example.com" or "*.example.com". */
  allowedHosts?: string[];
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface StartRow {
  /** A condition, written without {{ }}. The first row whose condition holds is taken; the last row has none. */
  when?: string;
  /** The id of the screen where the visit starts. */
  go: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface Variable {
  /** What the variable holds at first, which also gives it its type. It is plain data. */
  default: Json;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface Api {
  /** The OpenAPI document: a JSON file inside the folder of the journey, such as "openapi.json". It may be a list of files that share no operation id. */
  openapi: string | string[];
  /** The address that the operations' paths are added to, such as "{{config.api}}". Without it, the document's first server is used. */
  url?: string;
  /** Request headers, by name. Each value is a template; one that gives null is left out. */
  headers?: {
    [k: string]: Json;
  };
  /** Sends the call through the journey's own server, which signs its result and can add a secret key. */
  viaServer?: boolean | ServerSecret;
  /** The id of a read whose result, a text, is sent as a bearer token with every other call of this API. */
  token?: string;
  /** How many milliseconds one attempt may take, for the calls that do not say. */
  timeoutMs?: number | string;
  /** How the reads that do not say are tried again. */
  retry?: Retry;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

/** Sends an event to a server for each log action, screen, logged edit, wait and error. */
export interface Logging {
  /** The id of the call that sends one event, which it reads as event. It is never retried, and a failure is ignored. */
  call: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

/** Fetches replacements for the journey's wording, such as translations. */
export interface RemoteText {
  /** The id of a read that gives an object from the journey's own wording to what is shown. It reads namespace: the id of the screen or dialog on show, or "shell". */
  call: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

/** Your own wording for the error bar. */
export interface JourneyMessages {
  /** Shown when a call fails and has no onError. */
  failed?: string;
  /** Shown when the page itself meets an error. */
  crashed?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

/** Blocks and calls that can be used in several places. */
export interface Part {
  /** Where your editor finds the description of this file, so that it can complete and explain keys. */
  $schema?: string;
  /** Default settings, which each use may override. They are read as params.NAME. */
  params?: JsonObject;
  /** The part's own calls, by id. Each use has its own results. */
  calls?: {
    [k: string]: Call;
  };
  /** What the part shows and asks. Its fields' names are relative to here. */
  blocks: Block[];
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

/** A test of the journey: what a visitor does, what servers reply and what should happen. */
export interface Scenario {
  /** Where your editor finds the description of this file, so that it can complete and explain keys. */
  $schema?: string;
  /** What the scenario shows, as a sentence. */
  title: string;
  /** Files of scenarios/shared to build on, such as "shared/signed-in". Their steps come first, and their config and replies apply unless this file has its own. */
  extends?: string | string[];
  /** Settings that override the journey's config. */
  config?: JsonObject;
  /** The locale of the visit, such as "en-GB". */
  locale?: string;
  /** The address of the page that the visitor came from. */
  referrer?: string;
  /** Set to true to visit with a browser that is out of date, as visit.outdatedBrowser tells. */
  outdatedBrowser?: boolean;
  /** When the scenario starts, such as "2030-01-31T09:00:00Z". Only a wait step moves the clock. */
  now?: string;
  /** What each call gets back, by the call's id. Replies are used in order, and the last one repeats. */
  replies?: {
    [k: string]: Reply[];
  };
  /** Rows that fill the {{example.NAME}} holes. The scenario runs, and is counted, once for each row. */
  examples?: JsonObject[];
  /** What the visitor does, and what to expect, in order. */
  steps: ScenarioStep[];
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface Reply {
  /** The HTTP status. It is 200 unless you say. */
  status?: number | string;
  /** What the server sends back. */
  body?: Json;
  /** How many milliseconds the reply takes. Let them pass with a wait step. */
  delayMs?: number | string;
  /** Makes the request get no answer at all. */
  fail?: 'network';
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

/** One page of the journey. */
export interface Screen {
  /** Where your editor finds the description of this file, so that it can complete and explain keys. */
  $schema?: string;
  /** The heading of the screen. It may use {{ }}. */
  title: string;
  /** The address of the screen, such as "/your-details". Without it, it is "/" for the start screen and "/" plus the id for any other. */
  path?: string;
  /** Other addresses that redirect to this screen. "/*" stands for every address that no screen has. */
  aliases?: string[];
  /** What the screen shows and asks, from top to bottom. */
  blocks?: Block[];
  /** Actions that run on every arrival and reload. Put reads that must be fresh here. */
  onEnter?: Action[];
  /** Actions that run when the visitor continues and every shown field is valid. They run again only after something they mention has changed. */
  submit?: Action[];
  /** The text of the button that continues, or false for no button. */
  submitLabel?: string | false;
  /** A condition, written without {{ }}. Unless it holds, the button that continues is disabled and submits are ignored. */
  submitWhen?: string;
  /** The heading of the list of errors. */
  errorTitle?: string;
  /** Checks on the step as a whole, made in order before those of its fields. Only the first that fails is shown. */
  rules?: StepRule[];
  /** Expressions, written without {{ }}. When the value of one changes, the visitor must complete this step again. */
  watch?: string[];
  /** Where the visitor goes from here: the id of a screen, or rows of which the first that matches is taken. Without it, the screen is a result that the visitor can go back from. */
  next?: string | Route[];
  /** The text of the Back link, or false for none. On a side trip, it gives a link to the last screen of the main way. */
  backLabel?: string | false;
  /** With replace, arriving here takes the place of the last entry in the browser's history. With hold, the browser's Back button stays here. */
  history?: 'replace' | 'hold';
  /** A condition, written without {{ }}. It makes this screen a side trip, open while the condition holds. */
  openWhen?: string;
  /** Set to true if reaching this screen ends the journey, so that earlier answers can no longer change. It then has no next or submit. */
  final?: boolean;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export type Route = GoRoute | LeaveRoute | StayRoute;

export interface GoRoute {
  /** A condition, written without {{ }}. The first row whose condition holds is taken; the last row has none. */
  when?: string;
  /** The id of the screen to go to. */
  go: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface LeaveRoute {
  /** A condition, written without {{ }}. The first row whose condition holds is taken; the last row has none. */
  when?: string;
  /** The web address to leave the journey for. */
  leave: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface StayRoute {
  /** A condition, written without {{ }}. The first row whose condition holds is taken; the last row has none. */
  when?: string;
  /** Keeps the visitor here, and shows this message as an error. */
  stay: string;
  /** The name of the field that shows the message. Without it, the screen shows it. */
  field?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

/** What surrounds every screen. It holds no fields, sections or summary. */
export interface Shell {
  /** Where your editor finds the description of this file, so that it can complete and explain keys. */
  $schema?: string;
  /** Blocks that replace the default header. */
  header?: Block[];
  /** Blocks over the screen's title. */
  above?: Block[];
  /** Blocks beside the screen. */
  aside?: Block[];
  /** Blocks at the foot of the page. */
  footer?: Block[];
  /** Actions that run at each page load and each new visit. */
  onOpen?: Action[];
  /** What to do when the visitor has done nothing for a while. */
  idle?: IdleTimer[];
  chat?: Chat;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface IdleTimer {
  /** How many milliseconds without activity set it off. It runs once, and the next activity starts it again. */
  afterMs: number | string;
  /** What happens then. */
  actions: Action[];
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

/** Connects the journey to a chat widget that another script puts on the page. */
export interface Chat {
  /** The name of the property of window that holds the widget. */
  global: string;
  /** How many milliseconds to wait between looks for the widget. */
  everyMs?: number | string;
  /** How many milliseconds after finding the widget to read its conversation's id. */
  readAfterMs?: number | string;
  /** Actions that run with the conversation's id as value. Their failures are not shown. */
  onConversation?: Action[];
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

/** A journey's texts in one language. The file is named after its locale, as in translations/es.json. */
export interface Translation {
  /** Where your editor finds the description of this file, so that it can complete and explain keys. */
  $schema?: string;
  /** Translations, each under its text exactly as the journey writes it. An empty one is still to be done. */
  texts?: {
    [k: string]: string | PlacedTranslation;
  };
  /** The built-in messages, by id. English and Spanish need none, but may reword any. */
  builtIn?: {
    [k: string]: string | BuiltInTranslation;
  };
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface PlacedTranslation {
  /** The translation wherever no place has its own. */
  text?: string;
  /** Translations by place, such as "screens.hours" or "answers.contact.name". The most exact place wins. */
  at?: {
    [k: string]: string;
  };
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface BuiltInTranslation {
  /** The translation of a message that has one form. */
  text?: string;
  /** For a count that the language treats as zero. */
  zero?: string;
  /** For a count that the language treats as one. */
  one?: string;
  /** For a count that the language treats as two. */
  two?: string;
  /** For a count that the language treats as a few. */
  few?: string;
  /** For a count that the language treats as many. */
  many?: string;
  /** For every other count. */
  other?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

/** Something worked out from other things and read as values.ID: a template, { "value": … }, or a table { "first": […] }. */
export type Value = null | boolean | number | string | Json[] | DescribedValue | ValueTable;

export interface DescribedValue {
  /** Where your editor finds the description of this file, so that it can complete and explain keys. */
  $schema?: string;
  /** The value: plain data or a template, such as "{{answers.staff > 50}}". */
  value: Json;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface ValueTable {
  /** Where your editor finds the description of this file, so that it can complete and explain keys. */
  $schema?: string;
  /** Rows, of which the first that matches gives the value. The last row has no when. */
  first: ValueRow[];
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface ValueRow {
  /** A condition, written without {{ }}. The first row whose condition holds is taken; the last row has none. */
  when?: string;
  /** The value when this row is taken: plain data or a template. */
  value: Json;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export type Action =
  | CallAction
  | StoreAction
  | MailLinkAction
  | RunAction
  | SetAction
  | ClearAction
  | FirstAction
  | StayAction
  | GoAction
  | LeaveAction
  | SubmitAction
  | RestartAction
  | NotifyAction
  | LogAction
  | WaitAction
  | FocusAction
  | PrintAction
  | OpenAction
  | CloseAction
  | ChatAction;

export type Block = Field | Container | Content;

export type Field =
  | TextField
  | TextareaField
  | EmailField
  | PhoneField
  | NumberField
  | MoneyField
  | DateField
  | CheckboxField
  | RadioField
  | SelectField
  | CheckboxesField
  | CardsField
  | QuantitiesField
  | RatingField
  | LookupField
  | FileField
  | BotCheckField
  | RepeatField;

export type Container =
  | GroupBlock
  | CardBlock
  | GridBlock
  | DetailsBlock
  | PanelBlock
  | CountdownBlock
  | SectionsBlock
  | PartBlock
  | CustomBlock;

export type Content =
  | HeadingBlock
  | ParagraphBlock
  | NoticeBlock
  | ListBlock
  | TableBlock
  | ImageBlock
  | DividerBlock
  | ButtonBlock
  | LinkBlock
  | StepperBlock
  | SummaryBlock;

export interface RadioField {
  /** One choice from a few options, all in view. */
  type: 'radio';
  /** Where the answer goes: "contact.email" is read as answers.contact.email. Inside a repeat it is relative to the row, and inside a part to here. */
  name: string;
  /** The question, as the visitor reads it. Without it, the last word of the name is used. */
  label?: string;
  /** Help shown under the label. It may use Markdown. */
  hint?: string;
  options: PricedOptions;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** Set to true to let the visitor leave this unanswered. Otherwise it is required. */
  optional?: boolean;
  /** A condition, written without {{ }}. The field is required while it holds, and optional otherwise. */
  requiredWhen?: string;
  /** What the browser may fill in for the visitor. */
  autocomplete?: string;
  /** A template that prefills the field. The field follows it until the visitor edits. */
  default?: Json;
  /** A template whose value the field always holds, such as a choice in a server's cart. An edit stands only until its onChange ends. Not together with default. */
  mirrors?: Json;
  messages?: Messages;
  /** Your own checks. The first that fails is shown. They are skipped while the field is unanswered. */
  rules?: Rule[];
  /** Actions that run when the visitor edits this field. They can read value and previous. If one fails, the edit is undone. */
  onChange?: Action[];
  /** Set to true to keep the answer in memory only. It is never stored, logged or summarised, and only its own rules and request bodies or headers may read it. */
  sensitive?: boolean;
  /** Logs an edit once the visitor has paused for this many milliseconds. The event has the field's name, never its value. */
  logAfterMs?: number | string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface SelectField {
  /** One choice from a drop-down list. */
  type: 'select';
  /** Where the answer goes: "contact.email" is read as answers.contact.email. Inside a repeat it is relative to the row, and inside a part to here. */
  name: string;
  /** The question, as the visitor reads it. Without it, the last word of the name is used. */
  label?: string;
  /** Help shown under the label. It may use Markdown. */
  hint?: string;
  options: Options;
  /** An example shown inside the field while it is empty. It is no substitute for a label. */
  placeholder?: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** Set to true to let the visitor leave this unanswered. Otherwise it is required. */
  optional?: boolean;
  /** A condition, written without {{ }}. The field is required while it holds, and optional otherwise. */
  requiredWhen?: string;
  /** What the browser may fill in for the visitor. */
  autocomplete?: string;
  /** A template that prefills the field. The field follows it until the visitor edits. */
  default?: Json;
  /** A template whose value the field always holds, such as a choice in a server's cart. An edit stands only until its onChange ends. Not together with default. */
  mirrors?: Json;
  messages?: Messages;
  /** Your own checks. The first that fails is shown. They are skipped while the field is unanswered. */
  rules?: Rule[];
  /** Actions that run when the visitor edits this field. They can read value and previous. If one fails, the edit is undone. */
  onChange?: Action[];
  /** Set to true to keep the answer in memory only. It is never stored, logged or summarised, and only its own rules and request bodies or headers may read it. */
  sensitive?: boolean;
  /** Logs an edit once the visitor has paused for this many milliseconds. The event has the field's name, never its value. */
  logAfterMs?: number | string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface CheckboxesField {
  /** Any number of choices, stored as a list of their values. */
  type: 'checkboxes';
  /** Where the answer goes: "contact.email" is read as answers.contact.email. Inside a repeat it is relative to the row, and inside a part to here. */
  name: string;
  /** The question, as the visitor reads it. Without it, the last word of the name is used. */
  label?: string;
  /** Help shown under the label. It may use Markdown. */
  hint?: string;
  options: PricedOptions;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** Set to true to let the visitor leave this unanswered. Otherwise it is required. */
  optional?: boolean;
  /** A condition, written without {{ }}. The field is required while it holds, and optional otherwise. */
  requiredWhen?: string;
  /** What the browser may fill in for the visitor. */
  autocomplete?: string;
  /** A template that prefills the field. The field follows it until the visitor edits. */
  default?: Json;
  /** A template whose value the field always holds, such as a choice in a server's cart. An edit stands only until its onChange ends. Not together with default. */
  mirrors?: Json;
  messages?: Messages;
  /** Your own checks. The first that fails is shown. They are skipped while the field is unanswered. */
  rules?: Rule[];
  /** Actions that run when the visitor edits this field. They can read value and previous. If one fails, the edit is undone. */
  onChange?: Action[];
  /** Set to true to keep the answer in memory only. It is never stored, logged or summarised, and only its own rules and request bodies or headers may read it. */
  sensitive?: boolean;
  /** Logs an edit once the visitor has paused for this many milliseconds. The event has the field's name, never its value. */
  logAfterMs?: number | string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface CardsField {
  /** One choice from cards that can show a price, a badge and features. */
  type: 'cards';
  /** Where the answer goes: "contact.email" is read as answers.contact.email. Inside a repeat it is relative to the row, and inside a part to here. */
  name: string;
  /** The question, as the visitor reads it. Without it, the last word of the name is used. */
  label?: string;
  /** Help shown under the label. It may use Markdown. */
  hint?: string;
  options: CardOptions;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** Set to true to let the visitor leave this unanswered. Otherwise it is required. */
  optional?: boolean;
  /** A condition, written without {{ }}. The field is required while it holds, and optional otherwise. */
  requiredWhen?: string;
  /** What the browser may fill in for the visitor. */
  autocomplete?: string;
  /** A template that prefills the field. The field follows it until the visitor edits. */
  default?: Json;
  /** A template whose value the field always holds, such as a choice in a server's cart. An edit stands only until its onChange ends. Not together with default. */
  mirrors?: Json;
  messages?: Messages;
  /** Your own checks. The first that fails is shown. They are skipped while the field is unanswered. */
  rules?: Rule[];
  /** Actions that run when the visitor edits this field. They can read value and previous. If one fails, the edit is undone. */
  onChange?: Action[];
  /** Set to true to keep the answer in memory only. It is never stored, logged or summarised, and only its own rules and request bodies or headers may read it. */
  sensitive?: boolean;
  /** Logs an edit once the visitor has paused for this many milliseconds. The event has the field's name, never its value. */
  logAfterMs?: number | string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface LookupField {
  /** A type-ahead search. It stores the chosen option's value, which may be an object. */
  type: 'lookup';
  /** Where the answer goes: "contact.email" is read as answers.contact.email. Inside a repeat it is relative to the row, and inside a part to here. */
  name: string;
  /** The question, as the visitor reads it. Without it, the last word of the name is used. */
  label?: string;
  /** Help shown under the label. It may use Markdown. */
  hint?: string;
  /** The id of the call that searches. The call reads what was typed as query. */
  call: string;
  options: Options;
  /** Options offered after the results, whatever the search finds. */
  extra?: Option[];
  /** How many milliseconds to wait after the last key before searching. */
  debounceMs?: number;
  /** How many characters start a search. With 0, it searches as soon as it is opened. */
  minLength?: number;
  /** Set to true to choose the result for the visitor when there is only one, or to "atOnce" to do so while they are still typing. */
  autoSelect?: true | false | 'atOnce';
  /** Accepts text that matches no option. Use true to store the text itself, or a template over query, such as { "line": "{{query}}" }. */
  freeText?: Json;
  /** A condition, written without {{ }}. While it holds, an option must be chosen, whatever optional and freeText say. Otherwise the field is a plain box that makes no search. It needs freeText. */
  chooseWhen?: string;
  /** Set to true to accept freeText only while the search offers nothing. It needs freeText. */
  mustChoose?: boolean;
  /** An example shown inside the field while it is empty. It is no substitute for a label. */
  placeholder?: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** Set to true to let the visitor leave this unanswered. Otherwise it is required. */
  optional?: boolean;
  /** A condition, written without {{ }}. The field is required while it holds, and optional otherwise. */
  requiredWhen?: string;
  /** What the browser may fill in for the visitor. */
  autocomplete?: string;
  /** A template that prefills the field. The field follows it until the visitor edits. */
  default?: Json;
  /** A template whose value the field always holds, such as a choice in a server's cart. An edit stands only until its onChange ends. Not together with default. */
  mirrors?: Json;
  messages?: Messages;
  /** Your own checks. The first that fails is shown. They are skipped while the field is unanswered. */
  rules?: Rule[];
  /** Actions that run when the visitor edits this field. They can read value and previous. If one fails, the edit is undone. */
  onChange?: Action[];
  /** Set to true to keep the answer in memory only. It is never stored, logged or summarised, and only its own rules and request bodies or headers may read it. */
  sensitive?: boolean;
  /** Logs an edit once the visitor has paused for this many milliseconds. The event has the field's name, never its value. */
  logAfterMs?: number | string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface QuantitiesField {
  /** How many of each option, stored as a list of { value, quantity } for those above 0. */
  type: 'quantities';
  /** Where the answer goes: "contact.email" is read as answers.contact.email. Inside a repeat it is relative to the row, and inside a part to here. */
  name: string;
  /** The question, as the visitor reads it. Without it, the last word of the name is used. */
  label?: string;
  /** Help shown under the label. It may use Markdown. */
  hint?: string;
  options: CardOptions;
  /** The most that can be taken of each option. */
  max?: number | string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** Set to true to let the visitor leave this unanswered. Otherwise it is required. */
  optional?: boolean;
  /** A condition, written without {{ }}. The field is required while it holds, and optional otherwise. */
  requiredWhen?: string;
  /** A template that prefills the field. The field follows it until the visitor edits. */
  default?: Json;
  /** A template whose value the field always holds, such as a choice in a server's cart. An edit stands only until its onChange ends. Not together with default. */
  mirrors?: Json;
  messages?: Messages;
  /** Your own checks. The first that fails is shown. They are skipped while the field is unanswered. */
  rules?: Rule[];
  /** Actions that run when the visitor edits this field. They can read value and previous. If one fails, the edit is undone. */
  onChange?: Action[];
  /** Logs an edit once the visitor has paused for this many milliseconds. The event has the field's name, never its value. */
  logAfterMs?: number | string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface DetailsBlock {
  /** Blocks under a heading that opens and closes. Its fields count even while it is closed. */
  type: 'details';
  /** Names the block for open and close actions and, if it is a details, for the focus of a step's rule. */
  id?: string;
  /** The heading that the visitor presses. */
  title: string;
  /** A short text beside the heading, such as "2 chosen". */
  note?: string;
  /** A small picture beside the text, such as "assets/phone.svg". */
  icon?: string;
  /** Whether it is open: true, or a template, which is followed until the visitor or an action opens or closes it. */
  open?: boolean | string;
  /** A name shared by details of which only one is open at a time. */
  group?: string;
  /** Actions that run when the visitor or an action opens it. */
  onOpen?: Action[];
  /** What it shows and asks. No sections. */
  blocks: Block[];
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** An expression that gives a list, written without {{ }}. This is shown once for each entry, which it reads as item, with its position as index. */
  each?: string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface PanelBlock {
  /** A summary that stays in sight: at the side of a wide window, and as a bar at the bottom of a narrow one. */
  type: 'panel';
  /** Names the block for open and close actions and, if it is a details, for the focus of a step's rule. */
  id?: string;
  /** The heading of the panel. */
  title: string;
  /** Large text in its bar, such as a total. */
  lead?: string;
  /** The name of the button that opens and closes it. Without it, the title is used. */
  toggleLabel?: string;
  /** Whether it starts open in a narrow window too: true, or a template. */
  open?: boolean | string;
  /** Actions that run when it is opened. */
  onOpen?: Action[];
  /** Actions that run when it is closed. */
  onClose?: Action[];
  /** What it shows while it is open. No fields. */
  blocks: Block[];
  /** Blocks that show even while it is closed. No fields. */
  footer?: Block[];
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export type Json = null | boolean | number | string | Json[] | JsonObject;

export interface JsonObject {
  [k: string]: Json;
}

export interface RepeatField {
  /** Rows of the same questions, stored as a list. */
  type: 'repeat';
  /** Where the answer goes: "contact.email" is read as answers.contact.email. Inside a repeat it is relative to the row, and inside a part to here. */
  name: string;
  /** The question, as the visitor reads it. Without it, the last word of the name is used. */
  label?: string;
  /** Help shown under the label. It may use Markdown. */
  hint?: string;
  /** The blocks of one row. They read its answers as item, and its position as index. */
  blocks: Block[];
  /** The fewest rows allowed, and how many it starts with: 1 unless you say, or 0 if it is optional. */
  min?: number;
  /** The most rows allowed. */
  max?: number;
  /** A template that sets the number of rows, so that the visitor cannot add or remove any. Not together with min or max. */
  count?: number | string;
  /** The heading of each row, such as "Person {{index + 1}}". */
  rowLabel?: string;
  /** The text of the button that adds a row. */
  addLabel?: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** Set to true to let the visitor leave this unanswered. Otherwise it is required. */
  optional?: boolean;
  messages?: Messages;
  /** Your own checks. The first that fails is shown. They are skipped while the field is unanswered. */
  rules?: Rule[];
  /** Actions that run when the visitor edits this field. They can read value and previous. If one fails, the edit is undone. */
  onChange?: Action[];
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface GroupBlock {
  /** Blocks that are laid out, shown or hidden together. */
  type: 'group';
  /** A heading for the group. */
  title?: string;
  /** stack puts the blocks one under another, row side by side, grid in tiles and inline at their natural widths in a line that wraps. sidebar makes the last block a side panel. */
  layout?: 'stack' | 'row' | 'grid' | 'sidebar' | 'inline';
  /** The blocks in the group. */
  blocks: Block[];
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** An expression that gives a list, written without {{ }}. This is shown once for each entry, which it reads as item, with its position as index. */
  each?: string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface CardBlock {
  /** Blocks in a framed panel. */
  type: 'card';
  /** A heading for the card. */
  title?: string;
  /** A small picture beside the text, such as "assets/phone.svg". */
  icon?: string;
  /** The blocks in the card. */
  blocks: Block[];
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** An expression that gives a list, written without {{ }}. This is shown once for each entry, which it reads as item, with its position as index. */
  each?: string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface SectionsBlock {
  /** An accordion of steps within one screen. */
  type: 'sections';
  /** Set to true to let the visitor take the sections in any order. */
  free?: boolean;
  /** The sections, in order. */
  blocks: Section[];
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface Section {
  /** One step of an accordion. It belongs in the blocks of a "sections" block. */
  type: 'section';
  /** Names the section: its state is read as steps.ID. */
  id: string;
  /** The heading of the section. */
  title: string;
  /** What the section shows and asks. */
  blocks: Block[];
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** Actions that run on every arrival and reload. Put reads that must be fresh here. */
  onEnter?: Action[];
  /** Actions that run when the visitor continues and every shown field is valid. They run again only after something they mention has changed. */
  submit?: Action[];
  /** The text of the button that continues, or false for no button. */
  submitLabel?: string | false;
  /** A condition, written without {{ }}. Unless it holds, the button that continues is disabled and submits are ignored. */
  submitWhen?: string;
  /** The heading of the list of errors. */
  errorTitle?: string;
  /** Checks on the step as a whole, made in order before those of its fields. Only the first that fails is shown. */
  rules?: StepRule[];
  /** Expressions, written without {{ }}. When the value of one changes, the visitor must complete this step again. */
  watch?: string[];
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface PartBlock {
  /** Places a reusable part here. */
  type: 'part';
  /** The id of the part. */
  use: string;
  /** Where the part's answers go; inside the part, that place is read as here. Without it, they go where this block is. */
  name?: string;
  /** Constant settings for this use, read inside the part as params.NAME. */
  params?: JsonObject;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface CountdownBlock {
  /** The time left until a deadline, counted down each second. It is hidden once that has passed. */
  type: 'countdown';
  /** The deadline: an ISO 8601 date or time, or a template that gives one. A bare date means the end of that day, in UTC. */
  until: string;
  /** What the time is left for, such as "Offer ends in". */
  label: string;
  /** Blocks that are shown and hidden with it. No fields. */
  blocks?: Block[];
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** An expression that gives a list, written without {{ }}. This is shown once for each entry, which it reads as item, with its position as index. */
  each?: string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface HeadingBlock {
  /** A heading within the screen. */
  type: 'heading';
  /** The text. It may use {{ }} and Markdown: bold, italic, code, links and lists. */
  text: string;
  /** How deep the heading is. The screen's title is level 1. */
  level?: 2 | 3 | 4;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** An expression that gives a list, written without {{ }}. This is shown once for each entry, which it reads as item, with its position as index. */
  each?: string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface ParagraphBlock {
  /** Running text. */
  type: 'paragraph';
  /** The text. It may use {{ }} and Markdown: bold, italic, code, links and lists. */
  text: string;
  /** Makes the text larger or smaller than usual. */
  size?: 'large' | 'small';
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** An expression that gives a list, written without {{ }}. This is shown once for each entry, which it reads as item, with its position as index. */
  each?: string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface NoticeBlock {
  /** Text in a coloured box that draws attention. */
  type: 'notice';
  /** A heading for the notice. */
  title?: string;
  /** The text. It may use {{ }} and Markdown: bold, italic, code, links and lists. */
  text: string;
  /** What kind of news it is, which sets its colour. It is info unless you say. */
  tone?: 'info' | 'success' | 'warning' | 'error';
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** An expression that gives a list, written without {{ }}. This is shown once for each entry, which it reads as item, with its position as index. */
  each?: string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface ImageBlock {
  /** A picture. */
  type: 'image';
  /** Where the picture is, such as "assets/logo.svg". */
  url: string;
  /** What the picture says, for visitors who cannot see it. Use "" if it only decorates. */
  alt: string;
  /** The width in pixels. */
  width?: number;
  /** The height in pixels. */
  height?: number;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** An expression that gives a list, written without {{ }}. This is shown once for each entry, which it reads as item, with its position as index. */
  each?: string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface DividerBlock {
  /** A horizontal line. */
  type: 'divider';
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** An expression that gives a list, written without {{ }}. This is shown once for each entry, which it reads as item, with its position as index. */
  each?: string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface SummaryBlock {
  /** The answers so far, with links to change them. */
  type: 'summary';
  /** The ids of the screens to list. Without it, every screen on the way here is listed. */
  screens?: string[];
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** An expression that gives a list, written without {{ }}. This is shown once for each entry, which it reads as item, with its position as index. */
  each?: string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface ButtonBlock {
  /** A button that runs actions. */
  type: 'button';
  /** The text of the button. */
  label: string;
  /** What pressing the button does, in order. */
  actions: Action[];
  /** Actions that run, instead of the error bar, when one of its calls fails. */
  onError?: Action[];
  /** How it is drawn: as the main button, a lesser button, a link, or its icon alone, with the label kept for screen readers. */
  look?: 'primary' | 'secondary' | 'link' | 'icon';
  /** A small picture beside the text, such as "assets/phone.svg". */
  icon?: string;
  /** A condition, written without {{ }}. Unless it holds, the button is shown but cannot be pressed. */
  enabledWhen?: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** An expression that gives a list, written without {{ }}. This is shown once for each entry, which it reads as item, with its position as index. */
  each?: string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export type LinkBlock = UrlLink | ScreenLink;

export interface UrlLink {
  /** A link to a web address (url) or to an open screen (go). */
  type: 'link';
  /** The text of the link. */
  label: string;
  /** The web address to open. */
  url: string;
  /** How it is drawn: as the main button, a lesser button, a link, or its icon alone, with the label kept for screen readers. */
  look?: 'primary' | 'secondary' | 'link' | 'icon';
  /** A small picture beside the text, such as "assets/phone.svg". */
  icon?: string;
  /** Set to true to open the link in a new tab. */
  newTab?: boolean;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** An expression that gives a list, written without {{ }}. This is shown once for each entry, which it reads as item, with its position as index. */
  each?: string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface ScreenLink {
  /** A link to a web address (url) or to an open screen (go). */
  type: 'link';
  /** The text of the link. */
  label: string;
  /** The id of the screen to open. */
  go: string;
  /** How it is drawn: as the main button, a lesser button, a link, or its icon alone, with the label kept for screen readers. */
  look?: 'primary' | 'secondary' | 'link' | 'icon';
  /** A small picture beside the text, such as "assets/phone.svg". */
  icon?: string;
  /** Set to true to open the link in a new tab. */
  newTab?: boolean;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** An expression that gives a list, written without {{ }}. This is shown once for each entry, which it reads as item, with its position as index. */
  each?: string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface StepperBlock {
  /** The stages of the journey, with the current one marked. */
  type: 'stepper';
  /** What screen readers call the stepper. */
  label?: string;
  /** The stages, in order. */
  steps: Stage[];
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface Stage {
  /** The name of the stage. */
  label: string;
  /** The ids of the screens on which this is the current stage. */
  screens: string[];
  /** A condition, written without {{ }}, that marks the stage as done. Without it, the stages before the current one are done. */
  doneWhen?: string;
  /** What pressing the stage does. Without them, it cannot be pressed. */
  actions?: Action[];
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

/** What developers add to this journey in code, described so that lint can check its uses. */
export interface Custom {
  /** Blocks that a host application draws, by the id that a custom block's "use" names. */
  blocks?: {
    [k: string]: BlockDeclaration;
  };
  /** What functions.ts exports, by name. An expression calls one as custom.NAME(…). */
  functions?: {
    [k: string]: FunctionDeclaration;
  };
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface BlockDeclaration {
  /** A JSON Schema for each setting that it takes. */
  props?: {
    [k: string]: JsonObject;
  };
  /** The names of further settings that are words for visitors, and so are translated. */
  texts?: string[];
  /** The settings that each use must give. */
  required?: string[];
  /** The types of the fields that it draws in its own way, in order. Each use holds exactly these as its blocks. */
  fields?: (
    | 'text'
    | 'textarea'
    | 'email'
    | 'phone'
    | 'number'
    | 'money'
    | 'date'
    | 'checkbox'
    | 'radio'
    | 'select'
    | 'checkboxes'
    | 'rating'
  )[];
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface FunctionDeclaration {
  /** A JSON Schema for each argument, in order. */
  parameters?: {
    [k: string]: JsonObject;
  };
  /** A JSON Schema of its result. */
  returns: JsonObject;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface CustomBlock {
  /** A block that the host application draws. */
  type: 'custom';
  /** Its id under "custom.blocks". */
  use: string;
  /** Its settings. Each text is a template. */
  props?: JsonObject;
  /** What it holds, such as the fields that it fills in. Without the host, these are drawn as usual. */
  blocks?: Block[];
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** An expression that gives a list, written without {{ }}. This is shown once for each entry, which it reads as item, with its position as index. */
  each?: string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface CallAction {
  /** Makes the call with this id. If it fails, the actions after it do not run. */
  call: string;
  /** Set to true to go on at once, with no spinner. Submits do not wait for the call. */
  background?: boolean;
  /** Set to true to go on quietly if the call fails. Its result is then emptied, and no onError runs. */
  optional?: boolean;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface RunAction {
  /** Runs the named list of actions with this id. */
  run: string;
  /** Something to hand to the list, which reads it as value. It may have templates in it. */
  value?: Json;
  /** Set to true to go on at once, with no spinner. Submits do not wait for the list. */
  background?: boolean;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface SetAction {
  /** Changes a variable or an answer, such as "vars.basket" or "answers.plan". */
  set: string;
  /** The new value: plain data or a template. */
  to: Json;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface ClearAction {
  /** Puts an answer or a variable back to its default, such as "answers.plan". */
  clear: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface FirstAction {
  /** Runs only the first of these actions whose when holds. */
  first: Action[];
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface LogAction {
  /** Records an event with this name. */
  log: string;
  /** Details to record with the event: plain data or a template. */
  data?: Json;
  /** Set to true to wait until the event has been sent, as before a leave. */
  awaited?: boolean;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface WaitAction {
  /** Pauses for this many milliseconds. */
  wait: number | string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

/** Your own wording for the built-in checks. */
export interface Messages {
  /** Shown when the field is left unanswered. */
  required?: string;
  /** Shown when what was typed cannot be read as a number, date, email address or phone number, or is not chosen from a lookup with mustChoose. */
  invalid?: string;
  /** Shown when the text is too short. */
  minLength?: string;
  /** Shown when the text is too long. */
  maxLength?: string;
  /** Shown when the text does not match the pattern. */
  pattern?: string;
  /** Shown when the text does not fill the mask. */
  mask?: string;
  /** Shown when the answer is below the minimum. */
  min?: string;
  /** Shown when the answer is above the maximum. */
  max?: string;
  /** Shown when the number is not whole. */
  integer?: string;
  /** Shown when a lookup's search finds nothing. */
  noMatches?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface Rule {
  /** A condition that a good answer meets, written without {{ }}. It reads the answer as value, as in value != answers.oldEmail. */
  test: string;
  /** What the visitor is told when the test fails. */
  message: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface FileField {
  /** Files that the visitor uploads to the journey's server, stored as a list of { id, name, size, type }. */
  type: 'file';
  /** Where the answer goes: "contact.email" is read as answers.contact.email. Inside a repeat it is relative to the row, and inside a part to here. */
  name: string;
  /** The question, as the visitor reads it. Without it, the last word of the name is used. */
  label?: string;
  /** Help shown under the label. It may use Markdown. */
  hint?: string;
  /** The endings that a file's name may have, such as ["pdf", "jpg"]. Without it, any file is taken. */
  accept?: string[];
  /** The largest that each file may be, in megabytes, such as 5 or 0.5. */
  maxSizeMb?: number;
  /** The fewest files allowed. An optional field may also have none. */
  min?: number;
  /** The most files allowed. */
  max?: number;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** Set to true to let the visitor leave this unanswered. Otherwise it is required. */
  optional?: boolean;
  /** A condition, written without {{ }}. The field is required while it holds, and optional otherwise. */
  requiredWhen?: string;
  messages?: Messages;
  /** Your own checks. The first that fails is shown. They are skipped while the field is unanswered. */
  rules?: Rule[];
  /** Actions that run when the visitor edits this field. They can read value and previous. If one fails, the edit is undone. */
  onChange?: Action[];
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface ListBlock {
  /** A list with bullets or numbers. */
  type: 'list';
  /** The lines of the list: each is a text, or an object with text, each and when. */
  items: (string | ListItem)[];
  /** Set to true to number the lines. */
  ordered?: boolean;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** An expression that gives a list, written without {{ }}. This is shown once for each entry, which it reads as item, with its position as index. */
  each?: string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface ListItem {
  /** The text. It may use {{ }} and Markdown: bold, italic, code, links and lists. */
  text: string;
  /** An expression that gives a list, written without {{ }}. This is shown once for each entry, which it reads as item, with its position as index. */
  each?: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface TableBlock {
  /** A table. */
  type: 'table';
  /** The title of the table. */
  caption?: string;
  /** The columns: each is a heading, or an object with label and align. */
  columns: (string | TableColumn)[];
  /** The rows: each is a list of cells, or an object with cells, each, when and total. */
  rows: (string[] | TableRow)[];
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** An expression that gives a list, written without {{ }}. This is shown once for each entry, which it reads as item, with its position as index. */
  each?: string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface TableColumn {
  /** The heading of the column. */
  label: string;
  /** Which side the cells keep to. Use end for amounts. */
  align?: 'start' | 'end';
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface TableRow {
  /** One text for each column. */
  cells: string[];
  /** An expression that gives a list, written without {{ }}. This is shown once for each entry, which it reads as item, with its position as index. */
  each?: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** Set to true to draw the row as a total. */
  total?: boolean;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

/** An old value, and the one that takes its place. */
export interface Replacement {
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
  /** The value as it was stored. */
  from: Json;
  /** The value now, or null to ask again. */
  to: Json;
}

/** What became of the answers when the journey reached a version. First "drop" and "rename" apply, all at once and by the old names. Then "map" and "askAgain" apply, by the new names. */
export interface Migration {
  /** The version that made these changes. */
  version: number;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
  /**
   * The answers and groups that are no longer asked, and are forgotten.
   *
   * Items: The full name of an answer or a group, without row numbers, as in "contact.phone" or "rows.name".
   */
  drop?: string[];
  /** The new name of an answer, group or repeat, by its old name. */
  rename?: {
    /** The full name of an answer or a group, without row numbers, as in "contact.phone" or "rows.name". */
    [k: string]: string;
  };
  /** By an answer's new name: the values that others replace. A value that is not listed is kept. A grid's name stands for each of its rows. */
  map?: {
    [k: string]: Replacement[];
  };
  /**
   * By their new names: the questions whose earlier answers are forgotten, so that they are asked again.
   *
   * Items: The full name of an answer or a group, without row numbers, as in "contact.phone" or "rows.name".
   */
  askAgain?: string[];
  /** The new id of a screen or section, by its old id, so that it stays complete. */
  renameSteps?: {
    /** The id of a screen or a section. */
    [k: string]: string;
  };
}

/** What the visitor can choose: a list of options, or { "from": … } for one option for each entry of some data. A list may mix both. */
export type Options = Option[] | DataOptions;

export type Option = DataOptions | FixedOption;

export interface FixedOption {
  /** What is stored when this option is chosen: text, a number, true, false, an object or a template. */
  value: Json;
  /** What the visitor reads. Without it, the value is shown. */
  label?: string;
  /** A line of help under the label. */
  hint?: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface DataOptions {
  /** An expression that gives a list, written without {{ }}, such as results.plans. Each entry becomes an option, and is read as item. */
  from: string;
  /** What is stored when the option is chosen, such as "{{item.id}}". Without it, the whole item is stored. */
  value?: Json;
  /** What the visitor reads. Without it, the value is shown. */
  label?: string;
  /** A line of help under the label. */
  hint?: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

/** What the visitor can choose: a list of options, or { "from": … } for one option for each entry of some data. A list may mix both. */
export type CardOptions = CardOption[] | DataCardOptions;

export type CardOption = DataCardOptions | FixedCardOption;

export interface FixedCardOption {
  /** What is stored when this option is chosen: text, a number, true, false, an object or a template. */
  value: Json;
  /** What the visitor reads. Without it, the value is shown. */
  label?: string;
  /** A line of help under the label. */
  hint?: string;
  /** The price shown with the option, such as "{{money(item.price)}} a month". */
  price?: string;
  /** An earlier price, shown struck through beside the price. */
  wasPrice?: string;
  /** A short tag on the option, such as "Most popular". */
  badge?: string;
  /** Small print for the option, such as "Taxes not included". */
  note?: string;
  /** A picture on the card, such as "assets/{{item.id}}.svg". */
  image?: string;
  /** The points listed on the card: a list of texts or of { label, hint }, or one template that gives such a list. */
  features?: (string | Feature)[] | string;
  /** Text drawn as a button on the card while it is not chosen, such as "Select". */
  selectLabel?: string;
  /** Takes the place of selectLabel on the chosen card, such as "Selected". */
  selectedLabel?: string;
  button?: OptionButton;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface DataCardOptions {
  /** An expression that gives a list, written without {{ }}, such as results.plans. Each entry becomes an option, and is read as item. */
  from: string;
  /** What is stored when the option is chosen, such as "{{item.id}}". Without it, the whole item is stored. */
  value?: Json;
  /** What the visitor reads. Without it, the value is shown. */
  label?: string;
  /** A line of help under the label. */
  hint?: string;
  /** The price shown with the option, such as "{{money(item.price)}} a month". */
  price?: string;
  /** An earlier price, shown struck through beside the price. */
  wasPrice?: string;
  /** A short tag on the option, such as "Most popular". */
  badge?: string;
  /** Small print for the option, such as "Taxes not included". */
  note?: string;
  /** A picture on the card, such as "assets/{{item.id}}.svg". */
  image?: string;
  /** The points listed on the card: a list of texts or of { label, hint }, or one template that gives such a list. */
  features?: (string | Feature)[] | string;
  /** Text drawn as a button on the card while it is not chosen, such as "Select". */
  selectLabel?: string;
  /** Takes the place of selectLabel on the chosen card, such as "Selected". */
  selectedLabel?: string;
  button?: OptionButton;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface Feature {
  /** The point. */
  label: string;
  /** More about the point. */
  hint?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

/** A separate button on the card. Pressing it does not choose the option. */
export interface OptionButton {
  /** The text of the button. */
  label: string;
  /** What pressing the button does. Under from, the actions read item and index. */
  actions: Action[];
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface FixedPricedOption {
  /** What is stored when this option is chosen: text, a number, true, false, an object or a template. */
  value: Json;
  /** What the visitor reads. Without it, the value is shown. */
  label?: string;
  /** A line of help under the label. */
  hint?: string;
  /** The price shown with the option, such as "{{money(item.price)}} a month". */
  price?: string;
  /** An earlier price, shown struck through beside the price. */
  wasPrice?: string;
  /** A short tag on the option, such as "Most popular". */
  badge?: string;
  /** Small print for the option, such as "Taxes not included". */
  note?: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface DataPricedOptions {
  /** An expression that gives a list, written without {{ }}, such as results.plans. Each entry becomes an option, and is read as item. */
  from: string;
  /** What is stored when the option is chosen, such as "{{item.id}}". Without it, the whole item is stored. */
  value?: Json;
  /** What the visitor reads. Without it, the value is shown. */
  label?: string;
  /** A line of help under the label. */
  hint?: string;
  /** The price shown with the option, such as "{{money(item.price)}} a month". */
  price?: string;
  /** An earlier price, shown struck through beside the price. */
  wasPrice?: string;
  /** A short tag on the option, such as "Most popular". */
  badge?: string;
  /** Small print for the option, such as "Taxes not included". */
  note?: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

/** What the visitor can choose: a list of options, or { "from": … } for one option for each entry of some data. A list may mix both. */
export type PricedOptions = PricedOption[] | DataPricedOptions;

export type PricedOption = DataPricedOptions | FixedPricedOption;

export interface StayAction {
  /** Stops here and shows this message as an error. */
  stay: string;
  /** The name of the field that shows the message. Without it, the step shows it. */
  field?: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface GoAction {
  /** Moves to the open screen with this id. Inside submit, use next instead. */
  go: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface LeaveAction {
  /** Leaves the journey for this web address. Inside submit, use next instead, unless this is in an onError. */
  leave: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface SubmitAction {
  /** Submits the current step, as its own button would. In the shell, that is the screen on show. */
  submit: true;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface RestartAction {
  /** Forgets the answers and begins a new visit. */
  restart: true;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface NotifyAction {
  /** Shows this message in the bar at the top, and carries on. */
  notify: string;
  /** What kind of news it is, which sets its colour. It is error unless you say. */
  tone?: 'info' | 'success' | 'warning' | 'error';
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface FocusAction {
  /** Puts the cursor in the field with this name. */
  focus: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface PrintAction {
  /** Has the browser print the page or, if a dialog is open, only that dialog. */
  print: true;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface OpenAction {
  /** Opens the dialog, details or panel with this id. */
  open: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface CloseAction {
  /** Closes the dialog, details or panel with this id. */
  close: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface ChatAction {
  /** Opens the chat widget that the shell's chat names. */
  chat: true;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface MoneyField {
  /** An amount in the journey's currency, typed as is usual in the visitor's locale and stored as a number. */
  type: 'money';
  /** Where the answer goes: "contact.email" is read as answers.contact.email. Inside a repeat it is relative to the row, and inside a part to here. */
  name: string;
  /** The question, as the visitor reads it. Without it, the last word of the name is used. */
  label?: string;
  /** Help shown under the label. It may use Markdown. */
  hint?: string;
  /** The smallest amount allowed, or a template that gives it. Without it, 0. */
  min?: number | string;
  /** The largest amount allowed, or a template that gives it. */
  max?: number | string;
  /** An example shown inside the field while it is empty. It is no substitute for a label. */
  placeholder?: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** Set to true to let the visitor leave this unanswered. Otherwise it is required. */
  optional?: boolean;
  /** A condition, written without {{ }}. The field is required while it holds, and optional otherwise. */
  requiredWhen?: string;
  /** What the browser may fill in for the visitor. */
  autocomplete?: string;
  /** A template that prefills the field. The field follows it until the visitor edits. */
  default?: Json;
  /** A template whose value the field always holds, such as a choice in a server's cart. An edit stands only until its onChange ends. Not together with default. */
  mirrors?: Json;
  messages?: Messages;
  /** Your own checks. The first that fails is shown. They are skipped while the field is unanswered. */
  rules?: Rule[];
  /** Actions that run when the visitor edits this field. They can read value and previous. If one fails, the edit is undone. */
  onChange?: Action[];
  /** Set to true to keep the answer in memory only. It is never stored, logged or summarised, and only its own rules and request bodies or headers may read it. */
  sensitive?: boolean;
  /** Logs an edit once the visitor has paused for this many milliseconds. The event has the field's name, never its value. */
  logAfterMs?: number | string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface RatingField {
  /** A whole number, chosen on a scale. */
  type: 'rating';
  /** Where the answer goes: "contact.email" is read as answers.contact.email. Inside a repeat it is relative to the row, and inside a part to here. */
  name: string;
  /** The question, as the visitor reads it. Without it, the last word of the name is used. */
  label?: string;
  /** Help shown under the label. It may use Markdown. */
  hint?: string;
  /** The lowest number on the scale. */
  min?: number;
  /** The highest number on the scale. */
  max?: number;
  /** Whether the scale is drawn as numbers or as stars. */
  look?: 'numbers' | 'stars';
  /** What the lowest number means, such as "Very poor". */
  minLabel?: string;
  /** What the highest number means, such as "Very good". */
  maxLabel?: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** Set to true to let the visitor leave this unanswered. Otherwise it is required. */
  optional?: boolean;
  /** A condition, written without {{ }}. The field is required while it holds, and optional otherwise. */
  requiredWhen?: string;
  /** A template that prefills the field. The field follows it until the visitor edits. */
  default?: Json;
  /** A template whose value the field always holds, such as a choice in a server's cart. An edit stands only until its onChange ends. Not together with default. */
  mirrors?: Json;
  messages?: Messages;
  /** Your own checks. The first that fails is shown. They are skipped while the field is unanswered. */
  rules?: Rule[];
  /** Actions that run when the visitor edits this field. They can read value and previous. If one fails, the edit is undone. */
  onChange?: Action[];
  /** Logs an edit once the visitor has paused for this many milliseconds. The event has the field's name, never its value. */
  logAfterMs?: number | string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface GridBlock {
  /** Several questions that share their options, drawn as a table. */
  type: 'grid';
  /** Where the answers go: with "service", the row "speed" is read as answers.service.speed. */
  name: string;
  /** The question that all the rows answer. */
  label: string;
  /** Help shown under the label. It may use Markdown. */
  hint?: string;
  /** The questions, one a row. */
  rows: GridRow[];
  options: Options;
  /** Set to true to allow several choices in a row. Each row's answer is then a list. */
  multiple?: boolean;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** Set to true to let the visitor leave any row unanswered, unless the row says otherwise. */
  optional?: boolean;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface GridRow {
  /** Where the row's answer goes, under the grid's name. */
  name: string;
  /** The question, as the visitor reads it. Without it, the last word of the name is used. */
  label?: string;
  /** Help shown under the label. It may use Markdown. */
  hint?: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** Whether the visitor may leave this row unanswered. Without it, as the grid says. */
  optional?: boolean;
  /** A condition, written without {{ }}. The field is required while it holds, and optional otherwise. */
  requiredWhen?: string;
  /** A template that prefills the field. The field follows it until the visitor edits. */
  default?: Json;
  messages?: Messages;
  /** Your own checks. The first that fails is shown. They are skipped while the field is unanswered. */
  rules?: Rule[];
  /** Actions that run when the visitor edits this field. They can read value and previous. If one fails, the edit is undone. */
  onChange?: Action[];
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export type ScenarioStep =
  | OpenStep
  | AnswerStep
  | SubmitStep
  | PressStep
  | RemoveStep
  | BackStep
  | ForwardStep
  | ReloadStep
  | LanguageStep
  | WaitStep
  | ChatStep
  | ActivityStep
  | ExpectStep;

export interface OpenStep {
  /** Opens this address in the same tab, such as "/". */
  open: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface AnswerStep {
  /** Enters answers in order, by field name: text and numbers as typed, a date as YYYY-MM-DD, true or false for a checkbox or a bot check, an option by its value, quantities as { "VALUE": 2 }, files as [{ "name": "receipt.pdf", "size": 120000 }], and "" to empty a field. A row is named as in "rows.0.name". */
  answer: JsonObject;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface SubmitStep {
  /** Submits the open dialog, or else the first incomplete section, or else the screen. */
  submit: true;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface PressStep {
  /** Presses what has this label: a button, a link, the heading of a details, a panel's toggle or a stage of a stepper. With a dialog open, only that is searched. */
  press: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface RemoveStep {
  /** Removes a row of a repeat, counted from 0, such as "rows.1". */
  remove: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface LanguageStep {
  /** Switches to another of the journey's languages, such as "es", as the switcher does. */
  language: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface BackStep {
  /** Presses the browser's Back button. */
  back: true;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface ForwardStep {
  /** Presses the browser's Forward button. */
  forward: true;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface ReloadStep {
  /** Reloads the page. */
  reload: true;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface WaitStep {
  /** Moves the clock on by this many milliseconds. */
  wait: number | string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface ExpectStep {
  expect: Expectation;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

/** What must be so at this point. */
export interface Expectation {
  /** The id of the screen that is shown. */
  screen?: string;
  /** The id of the topmost open dialog, or null for none. */
  dialog?: string | null;
  /** Exactly the fields that show an error, by name: each with its message, or true for any message. {} means none. */
  errors?: {
    [k: string]: string | true;
  };
  /** Conditions that must hold, written without {{ }}. */
  that?: string[];
  /** Texts that must be on the page. */
  shows?: string[];
  /** Texts that must not be on the page. */
  hides?: string[];
  /** The body of every request so far, by the id of the call: null for a request with no body, and [] for no requests. */
  sent?: {
    [k: string]: Json[];
  };
  /** Every request so far, by the id of the call. Only the keys that you give are compared, at any depth. */
  requested?: {
    [k: string]: ExpectedRequest[];
  };
  /** Names of log actions that must have run so far, in this order. Others may come between them. */
  logged?: string[];
  /** Labels of buttons that are shown but cannot be pressed. */
  disabled?: string[];
  /** Labels of buttons that can be pressed. */
  enabled?: string[];
  /** The name of the field, or the title of the details, that has the focus. */
  focus?: string;
  /** The outside address that the visitor was sent to. */
  left?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface ChatStep {
  chat: ChatWidget;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

/** Makes the chat widget turn up on the page. */
export interface ChatWidget {
  /** The id of the widget's conversation. */
  conversation?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface ActivityStep {
  /** Shows that the visitor is there, as moving the mouse does, which starts the idle timers again. */
  activity: true;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface ExpectedRequest {
  /** The address that it was sent to. */
  url?: string;
  /** Parameters of the address, by name. */
  query?: JsonObject;
  /** Headers, by name. */
  headers?: JsonObject;
  /** What it sent. */
  body?: Json;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface StoreAction {
  /** Has the server check and keep the live answers, and gives results.store.reference. It belongs in a screen's submit. */
  store: true;
  /** The names of the sensitive answers to keep too, which are encrypted. Any other is never sent. */
  sensitive?: string[];
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface MailLinkAction {
  /** Saves the visit on the server, and mails a link that carries on with it to this address, such as "{{answers.email}}". It gives results.mailLink.expiresOn. */
  mailLink: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface ServerSecret {
  /** The name of the key, such as "CRM". The server reads it from the environment variable JOURNEY_SECRET_CRM. */
  secret: string;
  /** The header that carries the key, such as "X-Api-Key". Without this or query, it is sent as a bearer token. */
  header?: string;
  /** The query parameter that carries the key. */
  query?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface StepRule {
  /** A condition that must hold before the visitor can continue, written without {{ }}. */
  test: string;
  /** What the visitor is told when the test fails. */
  message: string;
  /** The name of a field, or the id of a details block. It shows the message, and is opened and scrolled to. */
  focus?: string;
  /** How many milliseconds the list of errors keeps the focus before it moves to focus. */
  afterMs?: number | string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface TextField {
  /** One line of text, stored without spaces at its ends. */
  type: 'text';
  /** Where the answer goes: "contact.email" is read as answers.contact.email. Inside a repeat it is relative to the row, and inside a part to here. */
  name: string;
  /** The question, as the visitor reads it. Without it, the last word of the name is used. */
  label?: string;
  /** Help shown under the label. It may use Markdown. */
  hint?: string;
  /** The fewest characters allowed. */
  minLength?: number;
  /** The most characters allowed. */
  maxLength?: number;
  /** A regular expression that the text must contain. Put it between ^ and $ to match the whole text. It is not a template. */
  pattern?: string;
  /** The shape of the text, such as "###-##-####". # is a digit, A a letter and * either; anything else is typed for the visitor. */
  mask?: string;
  /** Set to true to keep only the digits of what is typed or pasted. For a number of no fixed length, which a mask cannot hold. */
  digitsOnly?: boolean;
  /** An example shown inside the field while it is empty. It is no substitute for a label. */
  placeholder?: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** Set to true to let the visitor leave this unanswered. Otherwise it is required. */
  optional?: boolean;
  /** A condition, written without {{ }}. The field is required while it holds, and optional otherwise. */
  requiredWhen?: string;
  /** What the browser may fill in for the visitor. */
  autocomplete?: string;
  /** A template that prefills the field. The field follows it until the visitor edits. */
  default?: Json;
  /** A template whose value the field always holds, such as a choice in a server's cart. An edit stands only until its onChange ends. Not together with default. */
  mirrors?: Json;
  messages?: Messages;
  /** Your own checks. The first that fails is shown. They are skipped while the field is unanswered. */
  rules?: Rule[];
  /** Actions that run when the visitor edits this field. They can read value and previous. If one fails, the edit is undone. */
  onChange?: Action[];
  /** Set to true to keep the answer in memory only. It is never stored, logged or summarised, and only its own rules and request bodies or headers may read it. */
  sensitive?: boolean;
  /** Logs an edit once the visitor has paused for this many milliseconds. The event has the field's name, never its value. */
  logAfterMs?: number | string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface TextareaField {
  /** Several lines of text. */
  type: 'textarea';
  /** Where the answer goes: "contact.email" is read as answers.contact.email. Inside a repeat it is relative to the row, and inside a part to here. */
  name: string;
  /** The question, as the visitor reads it. Without it, the last word of the name is used. */
  label?: string;
  /** Help shown under the label. It may use Markdown. */
  hint?: string;
  /** The fewest characters allowed. */
  minLength?: number;
  /** The most characters allowed. */
  maxLength?: number;
  /** A regular expression that the text must contain. Put it between ^ and $ to match the whole text. It is not a template. */
  pattern?: string;
  /** The shape of the text, such as "###-##-####". # is a digit, A a letter and * either; anything else is typed for the visitor. */
  mask?: string;
  /** An example shown inside the field while it is empty. It is no substitute for a label. */
  placeholder?: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** Set to true to let the visitor leave this unanswered. Otherwise it is required. */
  optional?: boolean;
  /** A condition, written without {{ }}. The field is required while it holds, and optional otherwise. */
  requiredWhen?: string;
  /** What the browser may fill in for the visitor. */
  autocomplete?: string;
  /** A template that prefills the field. The field follows it until the visitor edits. */
  default?: Json;
  /** A template whose value the field always holds, such as a choice in a server's cart. An edit stands only until its onChange ends. Not together with default. */
  mirrors?: Json;
  messages?: Messages;
  /** Your own checks. The first that fails is shown. They are skipped while the field is unanswered. */
  rules?: Rule[];
  /** Actions that run when the visitor edits this field. They can read value and previous. If one fails, the edit is undone. */
  onChange?: Action[];
  /** Set to true to keep the answer in memory only. It is never stored, logged or summarised, and only its own rules and request bodies or headers may read it. */
  sensitive?: boolean;
  /** Logs an edit once the visitor has paused for this many milliseconds. The event has the field's name, never its value. */
  logAfterMs?: number | string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface EmailField {
  /** An email address. */
  type: 'email';
  /** Where the answer goes: "contact.email" is read as answers.contact.email. Inside a repeat it is relative to the row, and inside a part to here. */
  name: string;
  /** The question, as the visitor reads it. Without it, the last word of the name is used. */
  label?: string;
  /** Help shown under the label. It may use Markdown. */
  hint?: string;
  /** An example shown inside the field while it is empty. It is no substitute for a label. */
  placeholder?: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** Set to true to let the visitor leave this unanswered. Otherwise it is required. */
  optional?: boolean;
  /** A condition, written without {{ }}. The field is required while it holds, and optional otherwise. */
  requiredWhen?: string;
  /** What the browser may fill in for the visitor. */
  autocomplete?: string;
  /** A template that prefills the field. The field follows it until the visitor edits. */
  default?: Json;
  /** A template whose value the field always holds, such as a choice in a server's cart. An edit stands only until its onChange ends. Not together with default. */
  mirrors?: Json;
  messages?: Messages;
  /** Your own checks. The first that fails is shown. They are skipped while the field is unanswered. */
  rules?: Rule[];
  /** Actions that run when the visitor edits this field. They can read value and previous. If one fails, the edit is undone. */
  onChange?: Action[];
  /** Set to true to keep the answer in memory only. It is never stored, logged or summarised, and only its own rules and request bodies or headers may read it. */
  sensitive?: boolean;
  /** Logs an edit once the visitor has paused for this many milliseconds. The event has the field's name, never its value. */
  logAfterMs?: number | string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface PhoneField {
  /** A phone number, stored as its digits with any leading +. */
  type: 'phone';
  /** Where the answer goes: "contact.email" is read as answers.contact.email. Inside a repeat it is relative to the row, and inside a part to here. */
  name: string;
  /** The question, as the visitor reads it. Without it, the last word of the name is used. */
  label?: string;
  /** Help shown under the label. It may use Markdown. */
  hint?: string;
  /** The shape of the text, such as "###-##-####". # is a digit, A a letter and * either; anything else is typed for the visitor. */
  mask?: string;
  /** An example shown inside the field while it is empty. It is no substitute for a label. */
  placeholder?: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** Set to true to let the visitor leave this unanswered. Otherwise it is required. */
  optional?: boolean;
  /** A condition, written without {{ }}. The field is required while it holds, and optional otherwise. */
  requiredWhen?: string;
  /** What the browser may fill in for the visitor. */
  autocomplete?: string;
  /** A template that prefills the field. The field follows it until the visitor edits. */
  default?: Json;
  /** A template whose value the field always holds, such as a choice in a server's cart. An edit stands only until its onChange ends. Not together with default. */
  mirrors?: Json;
  messages?: Messages;
  /** Your own checks. The first that fails is shown. They are skipped while the field is unanswered. */
  rules?: Rule[];
  /** Actions that run when the visitor edits this field. They can read value and previous. If one fails, the edit is undone. */
  onChange?: Action[];
  /** Set to true to keep the answer in memory only. It is never stored, logged or summarised, and only its own rules and request bodies or headers may read it. */
  sensitive?: boolean;
  /** Logs an edit once the visitor has paused for this many milliseconds. The event has the field's name, never its value. */
  logAfterMs?: number | string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface NumberField {
  /** A number, typed as is usual in the visitor's locale. */
  type: 'number';
  /** Where the answer goes: "contact.email" is read as answers.contact.email. Inside a repeat it is relative to the row, and inside a part to here. */
  name: string;
  /** The question, as the visitor reads it. Without it, the last word of the name is used. */
  label?: string;
  /** Help shown under the label. It may use Markdown. */
  hint?: string;
  /** The smallest number allowed, or a template that gives it. */
  min?: number | string;
  /** The largest number allowed, or a template that gives it. */
  max?: number | string;
  /** Set to true to allow only whole numbers. */
  integer?: boolean;
  /** An example shown inside the field while it is empty. It is no substitute for a label. */
  placeholder?: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** Set to true to let the visitor leave this unanswered. Otherwise it is required. */
  optional?: boolean;
  /** A condition, written without {{ }}. The field is required while it holds, and optional otherwise. */
  requiredWhen?: string;
  /** What the browser may fill in for the visitor. */
  autocomplete?: string;
  /** A template that prefills the field. The field follows it until the visitor edits. */
  default?: Json;
  /** A template whose value the field always holds, such as a choice in a server's cart. An edit stands only until its onChange ends. Not together with default. */
  mirrors?: Json;
  messages?: Messages;
  /** Your own checks. The first that fails is shown. They are skipped while the field is unanswered. */
  rules?: Rule[];
  /** Actions that run when the visitor edits this field. They can read value and previous. If one fails, the edit is undone. */
  onChange?: Action[];
  /** Set to true to keep the answer in memory only. It is never stored, logged or summarised, and only its own rules and request bodies or headers may read it. */
  sensitive?: boolean;
  /** Logs an edit once the visitor has paused for this many milliseconds. The event has the field's name, never its value. */
  logAfterMs?: number | string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface DateField {
  /** A date with no time zone, stored as YYYY-MM-DD. */
  type: 'date';
  /** Where the answer goes: "contact.email" is read as answers.contact.email. Inside a repeat it is relative to the row, and inside a part to here. */
  name: string;
  /** The question, as the visitor reads it. Without it, the last word of the name is used. */
  label?: string;
  /** Help shown under the label. It may use Markdown. */
  hint?: string;
  /** The earliest date allowed: YYYY-MM-DD, or a template such as "{{visit.today}}". */
  min?: string;
  /** The latest date allowed: YYYY-MM-DD, or a template such as "{{visit.today}}". */
  max?: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** Set to true to let the visitor leave this unanswered. Otherwise it is required. */
  optional?: boolean;
  /** A condition, written without {{ }}. The field is required while it holds, and optional otherwise. */
  requiredWhen?: string;
  /** What the browser may fill in for the visitor. */
  autocomplete?: string;
  /** A template that prefills the field. The field follows it until the visitor edits. */
  default?: Json;
  /** A template whose value the field always holds, such as a choice in a server's cart. An edit stands only until its onChange ends. Not together with default. */
  mirrors?: Json;
  messages?: Messages;
  /** Your own checks. The first that fails is shown. They are skipped while the field is unanswered. */
  rules?: Rule[];
  /** Actions that run when the visitor edits this field. They can read value and previous. If one fails, the edit is undone. */
  onChange?: Action[];
  /** Set to true to keep the answer in memory only. It is never stored, logged or summarised, and only its own rules and request bodies or headers may read it. */
  sensitive?: boolean;
  /** Logs an edit once the visitor has paused for this many milliseconds. The event has the field's name, never its value. */
  logAfterMs?: number | string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface CheckboxField {
  /** One box, stored as true or false. It must be ticked unless it is optional. */
  type: 'checkbox';
  /** Where the answer goes: "contact.email" is read as answers.contact.email. Inside a repeat it is relative to the row, and inside a part to here. */
  name: string;
  /** The question, as the visitor reads it. Without it, the last word of the name is used. */
  label?: string;
  /** Help shown under the label. It may use Markdown. */
  hint?: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  /** Set to true to let the visitor leave this unanswered. Otherwise it is required. */
  optional?: boolean;
  /** A condition, written without {{ }}. The field is required while it holds, and optional otherwise. */
  requiredWhen?: string;
  /** What the browser may fill in for the visitor. */
  autocomplete?: string;
  /** A template that prefills the field. The field follows it until the visitor edits. */
  default?: Json;
  /** A template whose value the field always holds, such as a choice in a server's cart. An edit stands only until its onChange ends. Not together with default. */
  mirrors?: Json;
  messages?: Messages;
  /** Your own checks. The first that fails is shown. They are skipped while the field is unanswered. */
  rules?: Rule[];
  /** Actions that run when the visitor edits this field. They can read value and previous. If one fails, the edit is undone. */
  onChange?: Action[];
  /** Set to true to keep the answer in memory only. It is never stored, logged or summarised, and only its own rules and request bodies or headers may read it. */
  sensitive?: boolean;
  /** Logs an edit once the visitor has paused for this many milliseconds. The event has the field's name, never its value. */
  logAfterMs?: number | string;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

export interface BotCheckField {
  /** A box that has the browser prove that it is no robot. The answer is the proof, as text, and is always sensitive. */
  type: 'botCheck';
  /** Where the answer goes: "contact.email" is read as answers.contact.email. Inside a repeat it is relative to the row, and inside a part to here. */
  name: string;
  /** The text beside the box. */
  label?: string;
  /** Help shown under the label. It may use Markdown. */
  hint?: string;
  /** The id of the read that fetches an ALTCHA challenge. */
  call: string;
  /** A condition, written without {{ }}, such as answers.staff > 50. This applies only while it holds. */
  when?: string;
  messages?: Messages;
  /** A proof is sensitive whether or not you say so. */
  sensitive?: true;
  /** Names for the theme to style this block by, separated by spaces. With "offer", theme.css can select .style-offer. */
  style?: string;
  /** A note for whoever edits the journey. Visitors never see it. */
  description?: string;
}

import type { Expr } from '../../expression/ast.ts';
import type { Action, Call, Figure, Tone, Url } from './actions.ts';
import type { Step } from './program.ts';

export type RichTag = 'p' | 'strong' | 'em' | 'code' | 'ul' | 'ol' | 'li' | 'br' | 'a';

/** Markdown, parsed before its holes are filled, so that a value can never become markup. */
export type Rich = (string | Expr | { tag: RichTag; url?: Url; children: Rich })[];

interface Common {
  /**
   * Unique in the journey, and free of `@`. A field's is its full name without rows (`rows.name`), followed by `~2`,
   * `~3`… for later fields of the same name; saved visits hold these. Any other block's contains a colon.
   */
  id: string;
  when?: Expr;
  /** Names for the theme to style it by, separated by spaces. */
  style?: string;
}

/** The built-in checks that a field's `messages` can reword. */
export type Check = 'required' | 'invalid' | 'minLength' | 'maxLength' | 'pattern' | 'mask' | 'min' | 'max' | 'integer';

interface CommonField extends Common {
  /** The answer's path, from `answers` or, inside a repeat, from the row. */
  name: string[];
  label: Expr;
  hint?: Rich;
  optional?: true;
  /** Only on an `optional` field, which is required all the same while this holds. */
  requiredWhen?: Expr;
  sensitive?: true;
  autocomplete?: string;
  default?: Expr;
  mirrors?: Expr;
  placeholder?: Expr;
  /** `noMatches` is what a lookup says of a search that found nothing. */
  messages?: Partial<Record<Check | 'noMatches', Expr>>;
  /** An edit is logged, without its value, after a pause of this length. */
  logAfterMs?: Figure;
  rules?: { when?: Expr; test: Expr; message: Expr }[];
  onChange?: Action[];
  /** Index into the program's `limits`: the lengths, pattern, `integer`, and a number's constant `min` and `max`. */
  limits?: number;
}

export interface TextField extends CommonField {
  type: 'text' | 'textarea' | 'email' | 'phone';
  /** `#` is a digit, `A` a letter, `*` either; anything else is written for the visitor. */
  mask?: string;
  digitsOnly?: true;
}

export interface RangeField extends CommonField {
  type: 'number' | 'date';
  integer?: true;
  /** A `money` field: a number in the journey's currency. */
  money?: true;
  /** Always present when the author gave them, constant or not. */
  min?: Expr;
  max?: Expr;
}

export interface CheckboxField extends CommonField {
  type: 'checkbox';
}

/** One option or, with `from`, one for each item of a list, with the local names `item` and `index`. */
export interface Option {
  from?: Expr;
  when?: Expr;
  value: Expr;
  label: Expr;
  hint?: Expr;
  price?: Expr;
  badge?: Expr;
  /** Gives a list, each item a text or `{ label, hint }`. */
  features?: Expr;
  wasPrice?: Expr;
  note?: Expr;
  image?: Url;
  selectLabel?: Expr;
  selectedLabel?: Expr;
  /** Its actions read the option's `item` and `index`. */
  button?: { when?: Expr; label: Expr; actions: Action[] };
}

export interface ChoiceField extends CommonField {
  type: 'radio' | 'select' | 'checkboxes' | 'cards';
  options: Option[];
  /** A `rating` field: radio buttons whose options are consecutive whole numbers. */
  scale?: { look: 'numbers' | 'stars'; minLabel?: Expr; maxLabel?: Expr };
}

/** Its answer is a list of `StoredFile`s. */
export interface FileField extends CommonField {
  type: 'file';
  /** Endings of names, in lower case and with their dot. */
  accept?: string[];
  /** For each file. */
  maxBytes: number;
  min: number;
  max: number;
}

/** Its answer is a list of `{ value, quantity }`, for the options whose quantity is above 0. */
export interface QuantitiesField extends CommonField {
  type: 'quantities';
  options: Option[];
  /** For each option. */
  max: Figure;
}

/** Always sensitive. Its answer is the proof, as text. */
export interface BotCheckField extends CommonField {
  type: 'botCheck';
  /** A read, whose result is the challenge. */
  call: Call;
}

export interface LookupField extends CommonField {
  type: 'lookup';
  /** Runs with the local name `query`. Inside `options`, its result is the field's own latest search. */
  call: Call;
  options: Option[];
  /** Offered after the options, whatever the search finds. */
  extra: Option[];
  debounceMs: number;
  minLength: number;
  /** `atOnce` takes a lone suggestion while the visitor is still typing. */
  autoSelect?: true | 'atOnce';
  /** `freeText` applies only while the search offers nothing. */
  mustChoose?: true;
  /** While it holds, an option is required. Otherwise there is no search and no option, only `freeText`. */
  chooseWhen?: Expr;
  /** The answer, from the local name `query`, when no option is chosen. */
  freeText?: Expr;
}

export interface RepeatField extends CommonField {
  type: 'repeat';
  /** These read the row's answers through `Read.row`, and its position as the local name `index`. */
  blocks: Block[];
  min: number;
  max?: number;
  count?: Expr;
  /** Read in the row. */
  rowLabel?: Expr;
  addLabel?: Expr;
}

export type Field =
  | TextField
  | RangeField
  | CheckboxField
  | ChoiceField
  | QuantitiesField
  | BotCheckField
  | LookupField
  | FileField
  | RepeatField;

export type Layout = 'stack' | 'row' | 'grid' | 'sidebar' | 'inline';

export interface Section extends Common, Step {
  type: 'section';
}

/** Blocks under a heading that opens and closes. Its fields count whether it is open or not. */
export interface Details extends Common {
  type: 'details';
  title: Expr;
  note?: Expr;
  icon?: Url;
  /** Whether it is open until the visitor or an action says otherwise. */
  open?: Expr;
  /** Of those on a screen that share this, one is open at a time. */
  group?: string;
  onOpen: Action[];
  blocks: Block[];
}

/** A summary that stays in sight. It holds no fields. */
export interface Panel extends Common {
  type: 'panel';
  title: Expr;
  lead?: Expr;
  toggleLabel?: Expr;
  /** Whether it starts open in a narrow window too. */
  open?: Expr;
  onOpen: Action[];
  onClose: Action[];
  blocks: Block[];
  /** The blocks from this position on are its footer, which shows even while it is closed. */
  footerFrom: number;
}

/** Its blocks are its rows: radio buttons or checkboxes that have the same options. */
export interface Grid extends Common {
  type: 'grid';
  label: Expr;
  hint?: Rich;
  blocks: Block[];
}

export interface CustomUse {
  use: string;
  /** Gives an object. */
  props: Expr;
  /** The settings that are words for a visitor, by name. */
  texts: [string, Expr][];
  /** Its blocks are fields, which its component may draw in its own way. */
  drawsFields?: true;
}

export type Container =
  /** A part's use is a group, and so is a custom block. */
  | (Common & { type: 'group'; title?: Expr; layout: Layout; custom?: CustomUse; blocks: Block[] })
  | (Common & { type: 'card'; title?: Expr; icon?: Url; blocks: Block[] })
  | Grid
  | Details
  | Panel
  /** Hidden once `until`, an ISO 8601 date or time, has passed. It holds no fields. */
  | (Common & { type: 'countdown'; until: Expr; label: Expr; blocks: Block[] })
  /** Never inside a repeat, an `each` or another section. */
  | (Common & { type: 'sections'; free?: true; blocks: Section[] })
  | Section
  /** Wraps a block that has `each`, whose own `when` is then read for each `item` and `index`. It holds no fields. */
  | (Common & { type: 'each'; from: Expr; blocks: Block[] });

export type Look = 'primary' | 'secondary' | 'link' | 'icon';

export interface Stage {
  when?: Expr;
  label: Expr;
  /** It is the current one on these screens. */
  screens: string[];
  /** By default, the stages before the current one are done. */
  doneWhen?: Expr;
  actions?: Action[];
}

/** A list's item or a table's row. With `each` it repeats, with `item` and `index`. */
export interface Line {
  each?: Expr;
  when?: Expr;
}

export type Content = Common &
  (
    | { type: 'heading'; text: Rich; level: 2 | 3 | 4 }
    | { type: 'paragraph'; text: Rich; size?: 'large' | 'small' }
    | { type: 'notice'; title?: Expr; text: Rich; tone: Tone }
    | { type: 'list'; ordered?: true; items: (Line & { text: Rich })[] }
    | {
        type: 'table';
        caption?: Expr;
        columns: { label: Expr; align: 'start' | 'end' }[];
        rows: (Line & { cells: Rich[]; total?: true })[];
      }
    | { type: 'image'; url: Url; alt: Expr; width?: number; height?: number }
    | { type: 'divider' }
    | { type: 'button'; label: Expr; look: Look; icon?: Url; enabledWhen?: Expr; actions: Action[]; onError?: Action[] }
    | ({ type: 'link'; label: Expr; look: Look; icon?: Url; newTab?: true } & ({ url: Url } | { go: string }))
    | { type: 'stepper'; label?: Expr; steps: Stage[] }
    /** Without `screens`, it lists every screen on the way here. */
    | { type: 'summary'; screens?: string[] }
  );

export type Block = Field | Container | Content;

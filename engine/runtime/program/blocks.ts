import type { Expr } from '../../expression/ast.ts';
import type { Action, Call, Tone, Url } from './actions.ts';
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
}

/** The built-in checks that a field's `messages` can reword. */
export type Check = 'required' | 'invalid' | 'minLength' | 'maxLength' | 'pattern' | 'mask' | 'min' | 'max' | 'integer';

interface CommonField extends Common {
  /** The answer's path, from `answers` or, inside a repeat, from the row. */
  name: string[];
  label: Expr;
  hint?: Rich;
  optional?: true;
  sensitive?: true;
  autocomplete?: string;
  default?: Expr;
  mirrors?: Expr;
  messages?: Partial<Record<Check, Expr>>;
  rules?: { when?: Expr; test: Expr; message: Expr }[];
  onChange?: Action[];
  /** Index into the program's `limits`: the lengths, pattern, `integer`, and a number's constant `min` and `max`. */
  limits?: number;
}

export interface TextField extends CommonField {
  type: 'text' | 'textarea' | 'email' | 'phone';
  /** `#` is a digit, `A` a letter, `*` either; anything else is written for the visitor. */
  mask?: string;
}

export interface RangeField extends CommonField {
  type: 'number' | 'date';
  integer?: true;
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
  /** Gives a list of texts. */
  features?: Expr;
}

export interface ChoiceField extends CommonField {
  type: 'radio' | 'select' | 'checkboxes' | 'cards';
  options: Option[];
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
  autoSelect?: true;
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

export type Field = TextField | RangeField | CheckboxField | ChoiceField | LookupField | RepeatField;

export type Layout = 'stack' | 'row' | 'grid' | 'sidebar';

export interface Section extends Common, Step {
  type: 'section';
}

export type Container =
  /** A part's use is a group. */
  | (Common & { type: 'group'; title?: Expr; layout: Layout; blocks: Block[] })
  | (Common & { type: 'card'; title?: Expr; blocks: Block[] })
  /** Never inside a repeat, an `each` or another section. */
  | (Common & { type: 'sections'; free?: true; blocks: Section[] })
  | Section
  /** Wraps a block that has `each`, whose own `when` is then read for each `item` and `index`. It holds no fields. */
  | (Common & { type: 'each'; from: Expr; blocks: Block[] });

export type Look = 'primary' | 'secondary' | 'link';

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
    | { type: 'button'; label: Expr; look: Look; actions: Action[]; onError?: Action[] }
    | ({ type: 'link'; label: Expr; look: Look } & ({ url: Url } | { go: string }))
    /** Without `screens`, it lists every screen on the way here. */
    | { type: 'summary'; screens?: string[] }
  );

export type Block = Field | Container | Content;

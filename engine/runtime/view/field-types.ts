import type { Json } from '../../expression/json.ts';
import type { RichTag } from '../program/blocks.ts';

export type DatePart = 'day' | 'month' | 'year';

/** An `a` whose address is not allowed has been replaced by its text. */
export type RichView = readonly (string | { tag: RichTag; href?: string; children: RichView })[];

interface CommonFieldView {
  key: string;
  /** The answer's full name, with row numbers: `rows.0.name`. */
  name: string;
  label: string;
  hint: RichView | null;
  optional: boolean;
  sensitive: boolean;
  /** A sensitive answer that was sent and wiped: it is empty, and need not be entered again. */
  isSent: boolean;
  autocomplete: string | null;
  placeholder?: string;
  style?: string;
  error: string | null;
}

export interface OptionView {
  value: Json;
  label: string;
  hint: string | null;
  price: string | null;
  badge: string | null;
  features: readonly string[];
  /** By a feature's position, if any of them has a hint. */
  featureHints?: readonly (string | null)[];
  wasPrice?: string;
  note?: string;
  image?: string;
  /** What its button says as things stand: the option's `selectLabel`, or once chosen its `selectedLabel`. */
  selectLabel?: string;
  /** The label of its own button, for `press` with the option's position. */
  button?: string;
  selected: boolean;
}

export interface FileView {
  /** For the `detach` and `uploaded` events. */
  ref: string;
  name: string;
  size: number;
  sizeText: string;
  status: 'sending' | 'stored' | 'failed';
  error: string | null;
  canRetry: boolean;
}

export interface FilesView {
  type: 'file';
  /** What the server knows the field by. */
  id: string;
  /** Endings, with their dot. Empty if any will do. */
  accept: readonly string[];
  isMultiple: boolean;
  /** Its limits, in sentences. */
  limits: string;
  files: readonly FileView[];
}

export type FieldView = CommonFieldView &
  (
    | { type: 'text' | 'textarea' | 'email' | 'phone'; text: string; mask: string | null; digitsOnly?: true }
    | {
        type: 'number';
        text: string;
        inputMode: 'numeric' | 'decimal' | null;
        /** For an amount of money. */
        currency?: { symbol: string; isSymbolFirst: boolean; name: string };
      }
    /** `order` is the locale's. */
    | { type: 'date'; parts: Record<DatePart, string>; order: readonly DatePart[]; faultyParts: readonly DatePart[] }
    | { type: 'checkbox'; checked: boolean }
    | {
        type: 'radio' | 'select' | 'checkboxes' | 'cards';
        options: readonly OptionView[];
        /** For a rating. */
        scale?: { look: 'numbers' | 'stars'; minLabel: string | null; maxLabel: string | null };
      }
    | FilesView
    | { type: 'quantities'; options: readonly (OptionView & { quantity: number })[]; max: number }
    | { type: 'botCheck'; status: 'idle' | 'solving' | 'solved' | 'expired' | 'failed' }
    | {
        type: 'lookup';
        text: string;
        options: readonly OptionView[];
        search: 'idle' | 'searching' | 'done' | 'failed';
        allowsFreeText: boolean;
        /** The journey's own wording for a search that found nothing. */
        noMatches?: string;
      }
    | {
        type: 'repeat';
        rows: readonly { id: string; label: string; blocks: readonly string[] }[];
        /** `null` when no row can be added. */
        addLabel: string | null;
        canRemove: boolean;
      }
  );

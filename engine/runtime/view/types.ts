import type { Json } from '../../expression/json.ts';
import type { Tone } from '../program/actions.ts';
import type { Layout, Look, RichTag } from '../program/blocks.ts';

/**
 * What to draw. Each method is cheap, and returns the very same object until what it describes changes, so it can be
 * given to `useSyncExternalStore` as it is.
 */
export interface View {
  screen: () => ScreenView;
  /** `null` while the block is hidden or gone. Keys come from `screen().blocks` and from containers' `blocks`. */
  block: (key: string) => BlockView | null;
  /** The errors on show, in page order. */
  problems: () => readonly Problem[];
  /** The error bar. */
  notice: () => NoticeView | null;
  /** Whether the page is waiting for a reply, searches aside. */
  isLoading: () => boolean;
}

export interface ScreenView {
  id: string;
  path: string;
  title: string;
  final: boolean;
  blocks: readonly string[];
  /** `null` for a screen with nothing to submit, and while an unfinished section shows a button of the same label. */
  submitLabel: string | null;
  /** Whether a section has to be completed before the screen can be submitted. */
  awaitsSection: boolean;
  isSubmitting: boolean;
  /** The screen before this one on the visitor's way. */
  back: { screen: string; path: string } | null;
}

export type DatePart = 'day' | 'month' | 'year';

export interface Problem {
  /** The key of the field or section at fault; `null` for the screen as a whole. */
  key: string | null;
  /** The answer's name, for a field. */
  name: string | null;
  message: string;
  /** A date's first faulty part. */
  part?: DatePart;
}

export interface NoticeView {
  message: string;
  tone: Tone;
  canRetry: boolean;
}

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
  error: string | null;
}

export interface OptionView {
  value: Json;
  label: string;
  hint: string | null;
  price: string | null;
  badge: string | null;
  features: readonly string[];
  selected: boolean;
}

export type FieldView = CommonFieldView &
  (
    | { type: 'text' | 'textarea' | 'email' | 'phone'; text: string; mask: string | null }
    | { type: 'number'; text: string; inputMode: 'numeric' | 'decimal' | null }
    /** `order` is the locale's. */
    | { type: 'date'; parts: Record<DatePart, string>; order: readonly DatePart[]; faultyParts: readonly DatePart[] }
    | { type: 'checkbox'; checked: boolean }
    | { type: 'radio' | 'select' | 'checkboxes' | 'cards'; options: readonly OptionView[] }
    | {
        type: 'lookup';
        text: string;
        options: readonly OptionView[];
        search: 'idle' | 'searching' | 'done' | 'failed';
        allowsFreeText: boolean;
      }
    | {
        type: 'repeat';
        rows: readonly { id: string; label: string; blocks: readonly string[] }[];
        /** `null` when no row can be added. */
        addLabel: string | null;
        canRemove: boolean;
      }
  );

export interface SummaryRow {
  /** The field's key, for the `change` event. */
  key: string;
  label: string;
  /** `null` for a question that was skipped. */
  answer: string | null;
  /** Where its Change link leads; `null` once the visit is final. */
  path: string | null;
}

export interface SectionView {
  type: 'section';
  title: string;
  blocks: readonly string[];
  /** For the `submit` event. */
  step: string;
  submitLabel: string;
  isExpanded: boolean;
  isComplete: boolean;
  /** Whether an earlier section must be completed first. */
  isLocked: boolean;
  isSubmitting: boolean;
  error: string | null;
}

export type ContentView = { key: string } & (
  | { type: 'group'; title: string | null; layout: Layout; blocks: readonly string[] }
  | { type: 'card'; title: string | null; blocks: readonly string[] }
  | { type: 'sections' | 'each'; blocks: readonly string[] }
  | SectionView
  /** Rich text is inline in a heading, a list's item and a cell, and has `p`, `ul` and `ol` at its top elsewhere. */
  | { type: 'heading'; text: RichView; level: 2 | 3 | 4 }
  | { type: 'paragraph'; text: RichView; size: 'large' | 'small' | null }
  | { type: 'notice'; title: string | null; text: RichView; tone: Tone }
  | { type: 'list'; ordered: boolean; items: readonly RichView[] }
  | {
      type: 'table';
      caption: string | null;
      columns: readonly { label: string; align: 'start' | 'end' }[];
      rows: readonly { cells: readonly RichView[]; total: boolean }[];
    }
  /** `url` is `null` if it is not allowed. */
  | { type: 'image'; url: string | null; alt: string; width: number | null; height: number | null }
  | { type: 'divider' }
  | { type: 'button'; label: string; look: Look; isRunning: boolean }
  /** With `screen`, `href` is that screen's path within the journey. `href` is `null` if it is not allowed. */
  | { type: 'link'; label: string; look: Look; href: string | null; screen: string | null }
  | { type: 'summary'; groups: readonly { title: string; rows: readonly SummaryRow[] }[] }
);

export type BlockView = FieldView | ContentView;

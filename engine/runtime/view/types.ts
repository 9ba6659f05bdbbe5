import type { Language } from '../language/language.ts';
import type { Tone } from '../program/actions.ts';
import type { Layout, Look } from '../program/blocks.ts';
import type { ShellRegion } from '../program/program.ts';
import type { CustomView } from './custom-view.ts';
import type { DatePart, FieldView, RichView } from './field-types.ts';

export type * from './field-types.ts';

/**
 * What to draw. Each method is cheap, and returns the very same object until what it describes changes, so it can be
 * given to `useSyncExternalStore` as it is.
 */
export interface View {
  language: () => Language;
  screen: () => ScreenView;
  /** `null` while the block is hidden or gone. Keys come from `screen().blocks` and from containers' `blocks`. */
  block: (key: string) => BlockView | null;
  shell: () => ShellView;
  /** Those that are open, the topmost last. */
  dialogs: () => readonly DialogView[];
  /** The screen's errors on show, in page order. */
  problems: () => readonly Problem[];
  /** The error bar. */
  notice: () => NoticeView | null;
  /** Whether the page is waiting for a reply, searches and background calls aside. */
  isLoading: () => boolean;
}

/** Each region's keys. `crashMessage` is the journey's own wording for a page that cannot be drawn. */
export type ShellView = Record<ShellRegion, readonly string[]> & { crashMessage: string | null };

export interface SubmitView {
  submitLabel: string | null;
  isSubmitting: boolean;
  /** Set while the step's `submitWhen` does not hold. */
  isSubmitDisabled?: true;
  /** The journey's own heading for the list of errors. */
  errorTitle?: string;
}

export interface DialogView extends SubmitView {
  id: string;
  title: string;
  size: 'small' | 'medium' | 'large';
  blocks: readonly string[];
  /** `null` for a dialog with nothing to submit. */
  submitLabel: string | null;
  /** A button beside the submit one that dismisses it. Every dialog can be dismissed from its corner as well. */
  closeLabel: string | null;
  isSubmitting: boolean;
  problems: readonly Problem[];
}

export interface ScreenView extends SubmitView {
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
  back: { screen: string; path: string; label?: string } | null;
}

export interface Problem {
  /** The key of the field, section or `details` at fault; `null` for the screen as a whole. */
  key: string | null;
  /** The answer's name, for a field. */
  name: string | null;
  message: string;
  /** What tells the field from its namesakes in other rows, as in "Site 2: ". */
  context?: string;
  /** A date's first faulty part. */
  part?: DatePart;
}

export interface NoticeView {
  message: string;
  tone: Tone;
  canRetry: boolean;
}

export interface SummaryRow {
  /** The field's key, for the `change` event. */
  key: string;
  label: string;
  /** `null` for a question that was skipped. */
  answer: string | null;
  /** Where its Change link leads; `null` once the visit is final. */
  path: string | null;
}

export interface SectionView extends SubmitView {
  type: 'section';
  title: string;
  blocks: readonly string[];
  /** For the `submit` event. */
  step: string;
  submitLabel: string | null;
  isExpanded: boolean;
  isComplete: boolean;
  /** Whether an earlier section must be completed first. */
  isLocked: boolean;
  isSubmitting: boolean;
  error: string | null;
}

export interface DetailsView {
  type: 'details';
  title: string;
  note: string | null;
  icon?: string;
  isOpen: boolean;
  /** The message of a step's rule that points here. */
  error: string | null;
  blocks: readonly string[];
}

export interface PanelView {
  type: 'panel';
  title: string;
  lead: string | null;
  toggleLabel: string;
  /** `auto` is open in a wide window and closed in a narrow one. `startsOpen` is open in both, yet covers nothing. */
  state: 'open' | 'closed' | 'auto' | 'startsOpen';
  blocks: readonly string[];
  footer: readonly string[];
}

export interface GridView {
  type: 'grid';
  label: string;
  hint: RichView | null;
  /** The options that its rows share; `null` while no row is shown. */
  columns: readonly { label: string; hint: string | null }[] | null;
  blocks: readonly string[];
}

export interface CountdownView {
  type: 'countdown';
  label: string;
  left: Record<'days' | 'hours' | 'minutes' | 'seconds', number>;
  blocks: readonly string[];
}

export interface StepperView {
  type: 'stepper';
  label: string;
  steps: readonly { label: string; status: 'done' | 'current' | 'ahead'; canPress: boolean }[];
}

export type ContentView = { key: string; style?: string } & (
  | { type: 'group'; title: string | null; layout: Layout; custom?: CustomView; blocks: readonly string[] }
  | { type: 'card'; title: string | null; icon?: string; blocks: readonly string[] }
  | { type: 'sections' | 'each'; blocks: readonly string[] }
  | GridView
  | SectionView
  | DetailsView
  | PanelView
  | CountdownView
  | StepperView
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
  | { type: 'button'; label: string; look: Look; icon?: string; isRunning: boolean; isDisabled?: true }
  /** With `screen`, `href` is that screen's path within the journey. `href` is `null` if it is not allowed. */
  | {
      type: 'link';
      label: string;
      look: Look;
      icon?: string;
      newTab?: true;
      href: string | null;
      screen: string | null;
    }
  | { type: 'summary'; groups: readonly { title: string; rows: readonly SummaryRow[] }[] }
);

export type BlockView = FieldView | ContentView;

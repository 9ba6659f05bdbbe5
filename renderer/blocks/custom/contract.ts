import type { ReactNode } from 'react';

/** A field that a custom block draws in its own way. The engine still checks, stores and summarises its answer. */
export interface CustomField<Value = unknown> {
  /** Give it to the control, or to an element around it, so that an error can lead there. */
  id: string;
  label: string;
  /** As plain text. */
  hint: string | null;
  optional: boolean;
  /** `null` for a number, date or choice that is unanswered or cannot be read. */
  value: Value;
  options: readonly { value: unknown; label: string }[];
  /** To be shown beside the control. */
  error: string | null;
  /** With `isPartial`, as while typing or dragging, the field's `onChange` waits until the focus leaves the block. */
  set: (value: Value, options?: { isPartial?: boolean }) => void;
}

export interface CustomBlockProps<Props = Record<string, unknown>, Values extends readonly unknown[] = unknown[]> {
  props: Props;
  /** Those that the block's declaration lists. */
  fields: { [Index in keyof Values]: CustomField<Values[Index]> };
  /** The blocks inside it, as the journey would draw them. */
  children: ReactNode;
}

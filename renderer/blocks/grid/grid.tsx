import { useId, type ReactNode } from 'react';
import type { BlockProps } from '../block-props.ts';
import { Blocks } from '../block.tsx';
import { classes } from '../classes.ts';
import { Rich } from '../rich.tsx';

const MOST_WORDY_COLUMNS = 7;
const MOST_NUMBERED_COLUMNS = 11;

/**
 * Each row is an ordinary group of radio buttons or checkboxes with their own labels, which is all that a screen reader
 * needs. Where there is room, the theme lines them up under the headings.
 */
export function Grid({ block: { label, hint, columns, blocks, style } }: BlockProps<'grid'>): ReactNode {
  const hintId = useId();
  if (columns === null) return null;
  const isNumbered = columns.every((column) => column.label.length <= 2 && column.hint === null);
  const fits = columns.length <= (isNumbered ? MOST_NUMBERED_COLUMNS : MOST_WORDY_COLUMNS);
  return (
    <fieldset className={classes('journey-matrix', style)} aria-describedby={hint ? hintId : undefined}>
      <legend className="journey-label">{label}</legend>
      {hint && (
        <div id={hintId} className="journey-hint journey-prose">
          <Rich text={hint} />
        </div>
      )}
      <div className="journey-matrix-rows" data-fits={fits || undefined}>
        <div className="journey-matrix-head" aria-hidden>
          {columns.map((column, index) => (
            <span key={index}>
              {column.label}
              {column.hint && <small>{column.hint}</small>}
            </span>
          ))}
        </div>
        <Blocks keys={blocks} />
      </div>
    </fieldset>
  );
}

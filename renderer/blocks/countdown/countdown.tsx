import type { ReactNode } from 'react';
import { partId } from '../../form/ids.ts';
import { useTexts } from '../../texts.ts';
import { useVisit } from '../../visit-context.ts';
import type { BlockProps } from '../block-props.ts';
import { Blocks } from '../block.tsx';
import { classes } from '../classes.ts';

const UNITS = ['days', 'hours', 'minutes', 'seconds'] as const;

/** A `timer` is read when the visitor comes to it, and is not announced as it ticks. */
export function Countdown({ block: { key, label, left, blocks, style } }: BlockProps<'countdown'>): ReactNode {
  const texts = useTexts();
  const labelId = partId(useVisit().idOf(key), 'label');
  return (
    <div className={classes('journey-countdown', style)}>
      <p id={labelId} className="journey-countdown-label">
        {label}
      </p>
      <div className="journey-time-left" role="timer" aria-labelledby={labelId}>
        {UNITS.map((unit) => (
          <span key={unit}>
            <b>{String(left[unit]).padStart(2, '0')}</b> {texts.timeUnits[unit](left[unit])}{' '}
          </span>
        ))}
      </div>
      <div className="journey-stack">
        <Blocks keys={blocks} />
      </div>
    </div>
  );
}

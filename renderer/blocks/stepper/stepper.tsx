import type { ReactNode } from 'react';
import { partId } from '../../form/ids.ts';
import { useTexts } from '../../texts.ts';
import { useVisit } from '../../visit-context.ts';
import type { BlockProps } from '../block-props.ts';
import { classes } from '../classes.ts';

export function Stepper({ block: { key, label, steps, style } }: BlockProps<'stepper'>): ReactNode {
  const texts = useTexts();
  const { send, idOf } = useVisit();
  return (
    <nav className={classes('journey-stepper', style)} aria-label={label}>
      <ol>
        {steps.map(({ label, status, canPress }, item) => (
          <li key={item} data-status={status} aria-current={status === 'current' ? 'step' : undefined}>
            {canPress ? (
              <button id={partId(idOf(key), item)} type="button" onClick={() => send({ type: 'press', key, item })}>
                {label}
              </button>
            ) : (
              <span>{label}</span>
            )}
            {status === 'done' && <span className="journey-hidden"> {texts.stepDone}</span>}
          </li>
        ))}
      </ol>
    </nav>
  );
}

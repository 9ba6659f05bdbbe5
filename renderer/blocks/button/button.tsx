import type { ReactNode } from 'react';
import { useVisit } from '../../visit-context.ts';
import type { BlockProps } from '../block-props.ts';

export function Button({ block: { key, label, look, isRunning } }: BlockProps<'button'>): ReactNode {
  const { send } = useVisit();
  return (
    <button
      type="button"
      className="journey-button"
      data-look={look}
      data-busy={isRunning || undefined}
      onClick={() => send({ type: 'press', key })}
    >
      {label}
    </button>
  );
}

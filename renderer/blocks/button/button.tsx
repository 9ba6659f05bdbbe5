import type { ReactNode } from 'react';
import { useVisit } from '../../visit-context.ts';
import type { BlockProps } from '../block-props.ts';
import { classes } from '../classes.ts';
import { Face } from '../icon.tsx';

/** `disabled` would drop the focus from a button that its own press disables. */
export function Button({ block }: BlockProps<'button'>): ReactNode {
  const { send, idOf } = useVisit();
  const { key, label, look, icon, isDisabled } = block;
  return (
    <button
      id={idOf(key)}
      type="button"
      className={classes('journey-button', block.style)}
      title={look === 'icon' ? label : undefined}
      data-look={look}
      data-busy={block.isRunning || undefined}
      aria-disabled={isDisabled}
      onClick={isDisabled ? undefined : () => send({ type: 'press', key })}
    >
      <Face label={label} look={look} icon={icon} />
    </button>
  );
}

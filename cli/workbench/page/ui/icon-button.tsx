import type { ComponentProps, ReactNode } from 'react';
import { Icon, type IconName } from '../icon.tsx';

interface Props extends Omit<ComponentProps<'button'>, 'onClick'> {
  icon: IconName;
  label: string;
  onClick: () => void;
}

/** It keeps the focus while it is `disabled`, as a button that has just been pressed for the last time should. */
export function IconButton({ icon, label, disabled, onClick, ...rest }: Props): ReactNode {
  return (
    <button
      type="button"
      className="icon-button"
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
      {...rest}
    >
      <Icon name={icon} />
    </button>
  );
}

import type { ReactNode } from 'react';
import type { OptionView } from '../../engine/runtime/index.ts';
import { useField } from './field-context.ts';
import { partId } from './ids.ts';

interface Props {
  /** The field's. */
  id: string;
  index: number;
  type: 'radio' | 'checkbox';
  option: OptionView;
  onChange: () => void;
  /** Shown after the option's hint, and read out with it. */
  children?: ReactNode;
}

/** One option as a real radio button or checkbox. The theme stretches its label over the whole tile. */
export function Choice({ id, index, type, option, onChange, children }: Props): ReactNode {
  const field = useField();
  const inputId = partId(id, index);
  const detailsId = option.hint !== null || children ? partId(inputId, 'details') : undefined;
  return (
    <div className="journey-choice">
      <input
        id={inputId}
        type={type}
        // A row's name changes when an earlier row is removed, which would briefly merge two groups of radios.
        name={id}
        value={typeof option.value === 'object' ? index : String(option.value)}
        checked={option.selected}
        aria-describedby={detailsId}
        aria-invalid={field.error !== null || undefined}
        onChange={onChange}
      />
      <label htmlFor={inputId}>{option.label}</label>
      {detailsId && (
        <div id={detailsId} className="journey-choice-details">
          {option.hint !== null && <p className="journey-hint">{option.hint}</p>}
          {children}
        </div>
      )}
    </div>
  );
}

import type { ReactNode } from 'react';
import type { OptionView } from '../../engine/runtime/index.ts';
import { useField } from './field-context.ts';
import { partId } from './ids.ts';
import { detailsId, OptionButton, OptionDetails, OptionImage } from './option-parts.tsx';

interface Props {
  /** The field's. */
  id: string;
  index: number;
  type: 'radio' | 'checkbox';
  option: OptionView;
  onChange: () => void;
}

/** One option as a real radio button or checkbox. The theme stretches its label over the whole tile. */
export function Choice({ id, index, type, option, onChange }: Props): ReactNode {
  const field = useField();
  const own = { id: partId(id, index), option };
  return (
    <div className="journey-choice" data-chosen={option.selected || undefined}>
      <OptionImage option={option} />
      <input
        id={own.id}
        type={type}
        // A row's name changes when an earlier row is removed, which would briefly merge two groups of radios.
        name={id}
        value={typeof option.value === 'object' ? index : String(option.value)}
        checked={option.selected}
        aria-describedby={detailsId(own)}
        aria-invalid={field.error !== null || undefined}
        onChange={onChange}
      />
      <label id={partId(own.id, 'label')} htmlFor={own.id}>
        {option.label}
      </label>
      <OptionDetails {...own} />
      {(option.selectLabel ?? option.button) !== undefined && (
        <div className="journey-choice-actions">
          {option.selectLabel !== undefined && (
            // It only looks like a button: a press lands on the label, and the control says whether it is chosen.
            <span className="journey-select-label" aria-hidden>
              {option.selectLabel}
            </span>
          )}
          <OptionButton {...own} index={index} />
        </div>
      )}
    </div>
  );
}

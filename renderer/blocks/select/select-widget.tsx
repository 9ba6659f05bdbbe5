import type { WidgetProps } from '@rjsf/utils';
import type { ReactNode } from 'react';
import type { OptionView } from '../../../engine/runtime/index.ts';
import { useField } from '../../form/field-context.ts';
import { controlProps } from '../../form/ids.ts';
import { useTexts } from '../../texts.ts';

export function SelectWidget({ id, onChange }: WidgetProps): ReactNode {
  const texts = useTexts();
  const field = useField('select');
  const { options } = field;
  const values = formValues(options);
  return (
    <div className="journey-select">
      <select
        className="journey-input"
        value={values[options.findIndex(({ selected }) => selected)] ?? ''}
        {...controlProps(id, field)}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex - 1]?.value ?? null)}
      >
        <option value="">{field.placeholder ?? texts.chooseOne}</option>
        {options.map(({ label, hint }, index) => (
          <option key={index} value={values[index]}>
            {hint ? `${label} (${hint})` : label}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Autofill matches on values, such as a state's code, so they are the options' own wherever those can be told apart. */
function formValues(options: readonly OptionView[]): string[] {
  const own = options.map(({ value }) => (typeof value === 'object' ? '' : String(value)));
  return new Set(['', ...own]).size > own.length ? own : own.map((_, index) => String(index));
}

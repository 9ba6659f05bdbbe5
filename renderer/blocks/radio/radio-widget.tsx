import type { WidgetProps } from '@rjsf/utils';
import type { ReactNode } from 'react';
import { Choice } from '../../form/choice.tsx';
import { useField } from '../../form/field-context.ts';

export function RadioWidget({ id, onChange }: WidgetProps): ReactNode {
  const { options } = useField('radio');
  return (
    <div className="journey-choices">
      {options.map((option, index) => (
        <Choice
          key={index}
          id={id}
          index={index}
          type="radio"
          option={option}
          onChange={() => onChange(option.value)}
        />
      ))}
    </div>
  );
}

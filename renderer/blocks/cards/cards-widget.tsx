import type { WidgetProps } from '@rjsf/utils';
import type { ReactNode } from 'react';
import { Choice } from '../../form/choice.tsx';
import { useField } from '../../form/field-context.ts';

export function CardsWidget({ id, onChange }: WidgetProps): ReactNode {
  const { options } = useField('cards');
  return (
    <div className="journey-cards">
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

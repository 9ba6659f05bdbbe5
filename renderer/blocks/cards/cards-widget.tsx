import type { WidgetProps } from '@rjsf/utils';
import type { ReactNode } from 'react';
import type { OptionView } from '../../../engine/runtime/index.ts';
import { Choice } from '../../form/choice.tsx';
import { useField } from '../../form/field-context.ts';

export function CardsWidget({ id, onChange }: WidgetProps): ReactNode {
  const { options } = useField('cards');
  return (
    <div className="journey-cards">
      {options.map((option, index) => (
        <Choice key={index} id={id} index={index} type="radio" option={option} onChange={() => onChange(option.value)}>
          {offer(option)}
        </Choice>
      ))}
    </div>
  );
}

function offer({ badge, price, features }: OptionView): ReactNode {
  if (!badge && !price && features.length === 0) return null;
  return (
    <>
      {badge && <p className="journey-badge">{badge}</p>}
      {price && <p className="journey-price">{price}</p>}
      {features.length > 0 && (
        <ul className="journey-features">
          {features.map((feature, index) => (
            <li key={index}>{feature}</li>
          ))}
        </ul>
      )}
    </>
  );
}

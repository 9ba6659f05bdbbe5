import type { WidgetProps } from '@rjsf/utils';
import type { ReactNode } from 'react';
import { useField } from '../../form/field-context.ts';
import { partId } from '../../form/ids.ts';
import { detailsId, OptionButton, OptionDetails, OptionImage } from '../../form/option-parts.tsx';
import { useVisit } from '../../visit-context.ts';
import { Amount } from './amount.tsx';

export function QuantitiesWidget({ id, onChange }: WidgetProps): ReactNode {
  const { view } = useVisit();
  const field = useField('quantities');

  /** Reads the view afresh, as a second press may come before the first is drawn. */
  function change(changed: number, next: (quantity: number) => number): void {
    const latest = view.block(field.key);
    if (latest?.type !== 'quantities') return;
    const wanted = latest.options.map(({ value, quantity }, index) => ({
      value,
      quantity: index === changed ? Math.min(Math.max(next(quantity), 0), latest.max) : quantity,
    }));
    if (wanted[changed]?.quantity === latest.options[changed]?.quantity) return;
    onChange(wanted.filter(({ quantity }) => quantity > 0));
  }

  return (
    <div className="journey-cards">
      {field.options.map((option, index) => {
        const own = { id: partId(id, index), option };
        return (
          <div key={index} className="journey-choice" data-chosen={option.quantity > 0 || undefined}>
            <OptionImage option={option} />
            <label id={partId(own.id, 'label')} htmlFor={own.id}>
              {option.label}
            </label>
            <OptionDetails {...own} />
            <div className="journey-choice-actions">
              <Amount
                id={own.id}
                label={option.label}
                describedBy={detailsId(own)}
                quantity={option.quantity}
                max={field.max}
                isFaulty={field.error !== null}
                onChange={(next) => change(index, next)}
              />
              <OptionButton {...own} index={index} />
            </div>
          </div>
        );
      })}
    </div>
  );
}

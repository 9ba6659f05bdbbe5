import type { WidgetProps } from '@rjsf/utils';
import type { ReactNode } from 'react';
import type { FieldView } from '../../../engine/runtime/index.ts';
import { useField } from '../../form/field-context.ts';
import { controlProps, partId } from '../../form/ids.ts';
import { useBox } from '../../form/use-box.ts';
import { NumberWidget } from '../number/number-widget.tsx';

/** A number's box, with the symbol of its currency if it has one. */
export function AmountWidget(props: WidgetProps): ReactNode {
  const { currency } = useField('number');
  return currency ? <MoneyBox props={props} currency={currency} /> : <NumberWidget {...props} />;
}

type Currency = NonNullable<Extract<FieldView, { type: 'number' }>['currency']>;

/** A screen reader hears the currency's name in place of its symbol. */
function MoneyBox({ props, currency }: { props: WidgetProps; currency: Currency }): ReactNode {
  const field = useField('number');
  const box = useBox<HTMLInputElement>(props);
  const control = controlProps(props.id, field);
  const nameId = partId(props.id, 'currency');
  const symbol = (
    <span className="journey-currency" aria-hidden>
      <bdi>{currency.symbol}</bdi>
    </span>
  );
  return (
    <div className="journey-money">
      {currency.isSymbolFirst && symbol}
      <input
        className="journey-input"
        placeholder={field.placeholder}
        type="text"
        inputMode={field.inputMode ?? undefined}
        spellCheck={false}
        {...control}
        aria-describedby={[nameId, control['aria-describedby']].filter(Boolean).join(' ')}
        {...box}
      />
      {!currency.isSymbolFirst && symbol}
      <span id={nameId} hidden>
        {currency.name}
      </span>
    </div>
  );
}

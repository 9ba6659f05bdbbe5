import type { WidgetProps } from '@rjsf/utils';
import type { ReactNode } from 'react';
import { useField } from '../../form/field-context.ts';
import { controlProps, partId } from '../../form/ids.ts';
import { typingProps } from '../../form/typing.ts';
import { NumberWidget } from '../number/number-widget.tsx';

/** A number's box, with the symbol of its currency if it has one. A screen reader hears the currency's name instead. */
export function AmountWidget(props: WidgetProps): ReactNode {
  const field = useField('number');
  const { currency } = field;
  if (!currency) return <NumberWidget {...props} />;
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
        value={field.text}
        {...control}
        aria-describedby={[nameId, control['aria-describedby']].filter(Boolean).join(' ')}
        {...typingProps(props)}
      />
      {!currency.isSymbolFirst && symbol}
      <span id={nameId} hidden>
        {currency.name}
      </span>
    </div>
  );
}

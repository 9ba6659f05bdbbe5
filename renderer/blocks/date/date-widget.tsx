import type { WidgetProps } from '@rjsf/utils';
import type { ReactNode } from 'react';
import type { DatePart, Json } from '../../../engine/runtime/index.ts';
import { useField } from '../../form/field-context.ts';
import { controlProps, partId } from '../../form/ids.ts';
import { typingProps } from '../../form/typing.ts';
import { useTexts } from '../../texts.ts';
import { useVisit } from '../../visit-context.ts';

export function DateWidget(props: WidgetProps): ReactNode {
  const texts = useTexts();
  const { view } = useVisit();
  const field = useField('date');
  const { autoComplete, 'aria-required': isRequired } = controlProps(props.id, field);
  const isFaulty = (part: DatePart): boolean =>
    field.error !== null && (field.faultyParts.length === 0 || field.faultyParts.includes(part));

  /** Autofill changes all three parts before the next render. */
  function withPart(part: DatePart, text: string): Json {
    const latest = view.block(field.key);
    return { ...(latest?.type === 'date' ? latest : field).parts, [part]: text };
  }

  return (
    <div className="journey-date">
      {field.order.map((part) => (
        <div key={part} data-part={part}>
          <label htmlFor={partId(props.id, part)}>{texts.dateParts[part]}</label>
          <input
            id={partId(props.id, part)}
            name={`${field.name}.${part}`}
            className="journey-input"
            type="text"
            inputMode="numeric"
            autoComplete={autoComplete?.endsWith('bday') ? `${autoComplete}-${part}` : autoComplete}
            spellCheck={false}
            aria-invalid={isFaulty(part) || undefined}
            aria-required={isRequired}
            value={field.parts[part]}
            {...typingProps(props, (text) => withPart(part, text))}
          />
        </div>
      ))}
    </div>
  );
}

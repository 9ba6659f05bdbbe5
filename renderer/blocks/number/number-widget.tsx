import type { WidgetProps } from '@rjsf/utils';
import type { ReactNode } from 'react';
import { useField } from '../../form/field-context.ts';
import { controlProps } from '../../form/ids.ts';
import { typingProps } from '../../form/typing.ts';

/** A text box: `type="number"` drops what it cannot read, and changes under the scroll wheel. */
export function NumberWidget(props: WidgetProps): ReactNode {
  const field = useField('number');
  return (
    <input
      className="journey-input"
      placeholder={field.placeholder}
      type="text"
      inputMode={field.inputMode ?? undefined}
      dir="ltr"
      spellCheck={false}
      value={field.text}
      {...controlProps(props.id, field)}
      {...typingProps(props)}
    />
  );
}

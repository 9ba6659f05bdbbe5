import type { WidgetProps } from '@rjsf/utils';
import type { ReactNode } from 'react';
import { useField } from '../../form/field-context.ts';
import { controlProps } from '../../form/ids.ts';
import { useBox } from '../../form/use-box.ts';

/** A text box: `type="number"` drops what it cannot read, and changes under the scroll wheel. */
export function NumberWidget(props: WidgetProps): ReactNode {
  const field = useField('number');
  const box = useBox<HTMLInputElement>(props);
  return (
    <input
      className="journey-input"
      placeholder={field.placeholder}
      type="text"
      inputMode={field.inputMode ?? undefined}
      dir="ltr"
      spellCheck={false}
      {...controlProps(props.id, field)}
      {...box}
    />
  );
}

import type { WidgetProps } from '@rjsf/utils';
import type { ReactNode } from 'react';
import { useField } from '../../form/field-context.ts';
import { controlProps } from '../../form/ids.ts';
import { useBox } from '../../form/use-box.ts';

export function TextareaWidget(props: WidgetProps): ReactNode {
  const field = useField('textarea');
  const box = useBox<HTMLTextAreaElement>(props, field.mask);
  return (
    <textarea
      className="journey-input"
      placeholder={field.placeholder}
      rows={4}
      spellCheck={!field.sensitive}
      {...controlProps(props.id, field)}
      {...box}
    />
  );
}

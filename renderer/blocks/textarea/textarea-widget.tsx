import type { WidgetProps } from '@rjsf/utils';
import type { ReactNode } from 'react';
import { useField } from '../../form/field-context.ts';
import { controlProps } from '../../form/ids.ts';
import { typingProps } from '../../form/typing.ts';
import { useMask } from '../text/use-mask.ts';

export function TextareaWidget(props: WidgetProps): ReactNode {
  const field = useField('textarea');
  const value = useMask<HTMLTextAreaElement>(field.mask, field.text);
  return (
    <textarea
      className="journey-input"
      placeholder={field.placeholder}
      rows={4}
      spellCheck={!field.sensitive}
      {...controlProps(props.id, field)}
      {...typingProps(props)}
      {...value}
    />
  );
}

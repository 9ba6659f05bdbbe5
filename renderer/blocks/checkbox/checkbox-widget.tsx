import type { WidgetProps } from '@rjsf/utils';
import type { ReactNode } from 'react';
import { useField } from '../../form/field-context.ts';
import { controlProps } from '../../form/ids.ts';

export function CheckboxWidget({ id, onChange }: WidgetProps): ReactNode {
  const field = useField('checkbox');
  return (
    <input
      type="checkbox"
      checked={field.checked}
      {...controlProps(id, field)}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />
  );
}

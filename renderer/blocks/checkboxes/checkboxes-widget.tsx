import type { WidgetProps } from '@rjsf/utils';
import type { ReactNode } from 'react';
import { Choice } from '../../form/choice.tsx';
import { useField } from '../../form/field-context.ts';

export function CheckboxesWidget({ id, onChange }: WidgetProps): ReactNode {
  const { options } = useField('checkboxes');

  function toggle(toggled: number): void {
    onChange(options.filter(({ selected }, index) => selected !== (index === toggled)).map(({ value }) => value));
  }

  return (
    <div className="journey-choices">
      {options.map((option, index) => (
        <Choice key={index} id={id} index={index} type="checkbox" option={option} onChange={() => toggle(index)} />
      ))}
    </div>
  );
}

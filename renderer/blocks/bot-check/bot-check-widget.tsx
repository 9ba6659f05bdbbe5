import type { WidgetProps } from '@rjsf/utils';
import type { ReactNode } from 'react';
import { useField } from '../../form/field-context.ts';
import { controlProps } from '../../form/ids.ts';
import { useTexts } from '../../texts.ts';

/** The visitor can tick it, and only the engine unticks it. */
export function BotCheckWidget({ id, onChange }: WidgetProps): ReactNode {
  const texts = useTexts();
  const field = useField('botCheck');
  const { status } = field;
  const isTicked = status === 'solving' || status === 'solved';
  return (
    <>
      <input
        type="checkbox"
        checked={isTicked}
        {...controlProps(id, field)}
        onChange={() => {
          if (!isTicked) onChange(true);
        }}
      />
      <p className="journey-check-status" data-status={status} aria-live="polite">
        {status !== 'idle' && texts.botCheck[status]}
      </p>
    </>
  );
}

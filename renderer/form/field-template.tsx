import type { FieldTemplateProps } from '@rjsf/utils';
import type { ReactNode } from 'react';
import type { DrawnField } from '../blocks/use-block.ts';
import { classes } from '../blocks/classes.ts';
import { Rich } from '../blocks/rich.tsx';
import { useTexts } from '../texts.ts';
import { useField } from './field-context.ts';
import { describedBy, partId } from './ids.ts';

const SEVERAL_CONTROLS: readonly DrawnField['type'][] = [
  'date',
  'radio',
  'checkboxes',
  'cards',
  'quantities',
  'repeat',
];

/** A field's label and notes, around its widget. */
export function FieldTemplate({ id, label, required, children }: FieldTemplateProps): ReactNode {
  const texts = useTexts();
  const field = useField();
  const frame = {
    id,
    className: classes('journey-field', field.style),
    'data-type': field.type,
    'data-faulty': field.error !== null,
  };
  const isBox = field.type === 'checkbox' || field.type === 'botCheck';
  // Nobody takes a lone box to be compulsory, so it needs no mark.
  const caption = (
    <>
      {label}
      {!required && !isBox && <span className="journey-optional"> {texts.optional}</span>}
    </>
  );
  const notes = (
    <>
      {field.hint && (
        <div id={partId(id, 'hint')} className="journey-hint journey-prose">
          <Rich text={field.hint} />
        </div>
      )}
      {field.isSent && (
        <p id={partId(id, 'sent')} className="journey-sent">
          {texts.alreadySent}
        </p>
      )}
      <InlineError id={partId(id, 'error')} message={field.error} />
    </>
  );

  if (SEVERAL_CONTROLS.includes(field.type)) {
    return (
      <div {...frame} tabIndex={field.type === 'repeat' ? -1 : undefined}>
        <fieldset aria-describedby={describedBy(id, field)}>
          <legend className="journey-label">{caption}</legend>
          {notes}
          {children}
        </fieldset>
      </div>
    );
  }
  return (
    <div {...frame}>
      {isBox && children}
      <label id={partId(id, 'label')} htmlFor={partId(id, 'control')} className="journey-label">
        {caption}
      </label>
      {notes}
      {!isBox && children}
    </div>
  );
}

export function InlineError({ id, message }: { id: string; message: string | null }): ReactNode {
  const texts = useTexts();
  if (message === null) return null;
  return (
    <p id={id} className="journey-error">
      <span className="journey-hidden">{texts.errorPrefix} </span>
      {message}
    </p>
  );
}

import type { ThemeProps } from '@rjsf/core';
import type { Widget } from '@rjsf/utils';
import type { FieldView } from '../../engine/runtime/index.ts';
import { BotCheckWidget } from '../blocks/bot-check/bot-check-widget.tsx';
import { CardsWidget } from '../blocks/cards/cards-widget.tsx';
import { CheckboxWidget } from '../blocks/checkbox/checkbox-widget.tsx';
import { CheckboxesWidget } from '../blocks/checkboxes/checkboxes-widget.tsx';
import { DateWidget } from '../blocks/date/date-widget.tsx';
import { FileWidget } from '../blocks/file/file-widget.tsx';
import { LookupWidget } from '../blocks/lookup/lookup-widget.tsx';
import { AmountWidget } from '../blocks/money/money-widget.tsx';
import { QuantitiesWidget } from '../blocks/quantities/quantities-widget.tsx';
import { ScaleWidget } from '../blocks/rating/rating-widget.tsx';
import { RepeatWidget } from '../blocks/repeat/repeat-widget.tsx';
import { SelectWidget } from '../blocks/select/select-widget.tsx';
import { TextWidget } from '../blocks/text/text-widget.tsx';
import { TextareaWidget } from '../blocks/textarea/textarea-widget.tsx';
import { FieldTemplate } from './field-template.tsx';
import { SchemaField } from './schema-field.tsx';

const widgets: Record<FieldView['type'], Widget> = {
  text: TextWidget,
  email: TextWidget,
  phone: TextWidget,
  textarea: TextareaWidget,
  number: AmountWidget,
  date: DateWidget,
  checkbox: CheckboxWidget,
  radio: ScaleWidget,
  select: SelectWidget,
  checkboxes: CheckboxesWidget,
  cards: CardsWidget,
  quantities: QuantitiesWidget,
  botCheck: BotCheckWidget,
  lookup: LookupWidget,
  file: FileWidget,
  repeat: RepeatWidget,
};

export const THEME: ThemeProps = {
  fields: { SchemaField },
  // The submit button belongs to the screen's layout, so the form's root draws it.
  templates: { FieldTemplate, ButtonTemplates: { SubmitButton: () => null } },
  widgets,
};

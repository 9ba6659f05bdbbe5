import type { View } from '../../engine/runtime/index.ts';
import { dialogTexts, fieldsOf, pageTexts, problemsOf } from '../../engine/scenario/page.ts';
import type { JourneyTypes } from '../journey.ts';
import type { Problem, Screen } from './types.ts';

export function screenOf<Types extends JourneyTypes>(view: View): Screen<Types> {
  const { id, title, final } = view.screen();
  const fields = fieldsOf(view).map((field) => {
    const { name, type, label, optional } = field;
    if (!('options' in field)) return { name, type, label, optional };
    const options = field.options.map((option) => ({ value: structuredClone(option.value), label: option.label }));
    return { name, type, label, optional, options };
  });
  const texts = dialogTexts(view, undefined).at(-1) ?? pageTexts(view, undefined);
  return { id, title, final, dialog: view.dialogs().at(-1)?.id ?? null, fields, texts };
}

export function errorsOf(view: View): Problem[] {
  const notice = view.notice();
  return [
    ...(notice?.tone === 'error' ? [{ field: null, message: notice.message }] : []),
    ...problemsOf(view).map(({ name, message }) => ({ field: name, message })),
  ];
}

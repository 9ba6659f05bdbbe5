import { type Draft, newChecks } from '../draft.ts';
import { asTemplate } from '../escape.ts';
import { ALWAYS } from '../logic.ts';
import type { Source } from '../source.ts';
import { BlockWriter, hintOf, titleOf } from './blocks.ts';
import { uiSetting } from './keywords.ts';
import { newShape, Surveyor } from './shapes.ts';

/** Fills the draft from a JSON Schema, and gives the number of questions that it asks. */
export function convertSchema(schema: Source, ui: Source | undefined, draft: Draft): number {
  const whole = new Surveyor(schema).complete(
    newShape('items', { entries: [{ schema, conditions: [], trail: [] }], ui }),
  );
  const writer = new BlockWriter(draft, schema);
  const checks = newChecks(false);
  const isObject = whole.form === 'group';
  if (!isObject) {
    whole.name = whole.given;
    schema.note('Answers are stored as an object, so this one is under "items".');
  }
  const blocks = isObject ? writer.membersOf(whole, checks, ALWAYS, '') : writer.blocksOf(whole, checks, ALWAYS, '');
  const [title, hint] = [titleOf(whole), isObject ? hintOf(whole) : undefined];
  const button = uiSetting(whole, 'submitButtonOptions')?.get('submitText')?.text();
  for (const key of ['definitions', '$defs']) schema.get(key)?.members();

  Object.assign(draft.journey, { title: title ? asTemplate(title) : draft.journey.title, start: 'form' });
  draft.screens.set('form', {
    title: draft.journey.title,
    blocks: [...(hint ? [{ type: 'paragraph', text: hint }] : []), ...blocks],
    rules: checks.rules,
    submitLabel: asTemplate(button ?? 'Submit'),
    submit: draft.store(),
    next: 'done',
  });
  draft.screens.set('done', {
    title: 'Thank you',
    final: true,
    blocks: [{ type: 'paragraph', text: 'Your reference is **{{results.store.reference}}**.' }],
  });
  return writer.asked;
}

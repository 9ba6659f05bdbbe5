import { suggest } from '../expression/suggest.ts';
import type { FieldView, SectionView } from '../runtime/index.ts';
import { listed, StepFailure } from './failure.ts';
import type { Gestures, Sight } from './gestures.ts';
import { blocksOf, fieldsOf, placeName } from './page.ts';

export function* expand(
  { key, title, isExpanded, isLocked }: SectionView & { key: string },
  ...path: string[]
): Gestures {
  if (isExpanded) return;
  if (isLocked) throw new StepFailure(`The section "${title}" is locked. Submit the ones before it first.`, ...path);
  yield { type: 'toggle', key };
}

/** From the outside in. Opening one may open or close others, so each is looked at afresh. */
function* openAround({ view }: Sight, field: FieldView, name: string): Gestures {
  const around = blocksOf(view, 'shown').filter(
    (block) =>
      (block.type === 'section' || block.type === 'details') &&
      blocksOf(view, 'shown', block.blocks).some(({ key }) => key === field.key),
  );
  for (const { key } of around) {
    const block = view.block(key);
    if (block?.type === 'section') yield* expand(block, name);
    if (block?.type === 'details' && !block.isOpen) yield { type: 'disclose', key, open: true };
  }
}

/** Opens the section and the `details` around a field. Naming a field in the next row of a repeat adds that row. */
export function* reach(sight: Sight, name: string): Gestures<FieldView> {
  const { view } = sight;
  const repeat = fieldsOf(view).find(
    (each) => each.type === 'repeat' && name.startsWith(`${each.name}.${each.rows.length}.`),
  );
  const target = fieldsOf(view).find((each) => each.name === name) ?? repeat;
  if (target) yield* openAround(sight, target, name);
  const fields = fieldsOf(view);
  const reached = fields.find((each) => each.name === name);
  if (reached) return reached;
  if (repeat?.type === 'repeat' && repeat.addLabel !== null) {
    yield { type: 'addRow', key: repeat.key };
    if (fieldsOf(view).length > fields.length) return yield* reach(sight, name);
  }
  const names = fields.map((each) => each.name);
  const place = placeName(view.screen().id, view.dialogs().at(-1)?.id);
  const shown = `It shows these fields: ${listed(names)}.`;
  throw new StepFailure(`${place} does not show a field "${name}".${suggest(name, names)} ${shown}`, name);
}

import { isSame, type Json, member } from '../expression/json.ts';
import type { FieldView, OptionView } from '../runtime/index.ts';
import type { Gestures, Sight } from './gestures.ts';

type Choice = FieldView & { options: readonly OptionView[] };

/** Each box is an edit of its own. */
export function* tickOnly(sight: Sight, field: Choice, wanted: readonly Json[]): Gestures {
  for (const { value } of field.options) {
    const now = sight.view.block(field.key);
    const options = now?.type === 'checkboxes' ? now.options : [];
    const box = options.find((option) => isSame(option.value, value));
    if (!box || box.selected === wanted.some((each) => isSame(each, value))) continue;
    const ticked = options.filter((option) => option.selected !== (option === box));
    yield { type: 'input', key: field.key, value: ticked.map((option) => option.value) };
  }
}

/** Each quantity is an edit of its own. `wanted` lists `{ value, quantity }`, and any option that it leaves out gets 0. */
export function* setQuantities(sight: Sight, field: Choice, wanted: readonly Json[]): Gestures {
  for (const { value } of field.options) {
    const now = sight.view.block(field.key);
    const options = now?.type === 'quantities' ? now.options : [];
    const edited = options.find((option) => isSame(option.value, value));
    const quantity = Number(member(wanted.find((each) => isSame(member(each, 'value'), value)) ?? null, 'quantity'));
    if (!edited || edited.quantity === quantity) continue;
    const items = options.map((each) => ({ value: each.value, quantity: each === edited ? quantity : each.quantity }));
    yield { type: 'input', key: field.key, value: items.filter((item) => item.quantity > 0) };
    if (sight.left === null) yield { type: 'commit', key: field.key };
  }
}

import { isList, isSame } from '../../expression/json.ts';
import { canAddRow, canRemoveRow } from '../act/edits.ts';
import { dateParts, partOrder } from '../fields/dates.ts';
import { allowsFreeText, lookupOffers, type LookupPlace, lookupText, standingSearch } from '../fields/lookup.ts';
import { amountText, currencyOf } from '../fields/money.ts';
import { isOptional } from '../fields/optional.ts';
import { offersOf } from '../fields/options.ts';
import { quantityIn } from '../fields/quantities.ts';
import { heldEntry, readField } from '../fields/read-field.ts';
import { numberText, shownText, typedText } from '../fields/typed.ts';
import { errorOf, isSent } from '../fields/validity.ts';
import { fullName } from '../model/answers.ts';
import { type FieldPlace, isPlaceOf } from '../model/places.ts';
import { figureOf, localeOf, optionalText, textOf, valueOf } from '../model/reading.ts';
import { rowScopes } from '../model/shown.ts';
import type { World } from '../model/world.ts';
import type { RangeField, RepeatField } from '../program/blocks.ts';
import { wordingOf } from '../model/wording.ts';
import { filesView } from './file-view.ts';
import { optionView } from './option-view.ts';
import { present } from './present.ts';
import { richView } from './rich.ts';
import type { FieldView } from './types.ts';

type Details<Type extends FieldView['type']> = Omit<
  Extract<FieldView, { type: Type }>,
  Exclude<keyof FieldView, 'type'>
>;

/** Phone keypads for numbers have no minus sign. */
function keypadFor(world: World, place: FieldPlace, { min, integer }: RangeField): 'numeric' | 'decimal' | null {
  const lowest = min && valueOf(world, min, place.scope);
  if (typeof lowest !== 'number' || lowest < 0) return null;
  return integer ? 'numeric' : 'decimal';
}

function moneyDetails(world: World, place: FieldPlace, field: RangeField): Details<'number'> {
  const { raw } = heldEntry(world, place);
  const { symbol, isSymbolFirst, name, decimals } = currencyOf(world);
  return {
    type: 'number',
    text: typeof raw === 'number' ? amountText(world, raw) : typedText(raw),
    inputMode: keypadFor(world, place, { ...field, ...(decimals === 0 && { integer: true }) }),
    currency: { symbol, isSymbolFirst, name },
  };
}

function lookupDetails(world: World, place: LookupPlace): Details<'lookup'> {
  const entry = heldEntry(world, place);
  const describe = lookupOffers(world, place).map((offer) =>
    optionView(world, offer, place.scope, isSame(offer.value, entry.chosen?.value)),
  );
  return {
    type: 'lookup',
    text: lookupText(world, place, entry),
    options: describe,
    search: standingSearch(world, place)?.status ?? 'idle',
    allowsFreeText: allowsFreeText(world, place),
    ...present({ noMatches: optionalText(world, place.block.messages?.noMatches, place.scope) }),
  };
}

function repeatDetails(world: World, place: FieldPlace<RepeatField>, label: string): Details<'repeat'> {
  const { block, scope } = place;
  const rows = rowScopes(world, place).map((row, index) => ({
    id: row.row?.id ?? '',
    label: optionalText(world, block.rowLabel, row) ?? wordingOf(world).rowLabel(label, index + 1),
    blocks: block.blocks.map(({ id }) => id + row.suffix),
  }));
  const addLabel = canAddRow(world, place)
    ? (optionalText(world, block.addLabel, scope) ?? wordingOf(world).addRow)
    : null;
  return { type: 'repeat', rows, addLabel, canRemove: canRemoveRow(world, place) };
}

function botCheckDetails(world: World, place: FieldPlace): Details<'botCheck'> {
  const tasks = Object.values(world.store.table('tasks'));
  if (tasks.some(({ kind, key }) => kind === 'proof' && key === place.key))
    return { type: 'botCheck', status: 'solving' };
  const isSolved = readField(world, place).value !== null || isSent(world, place);
  return { type: 'botCheck', status: isSolved ? 'solved' : (world.store.row('lapses', place.key) ?? 'idle') };
}

export function fieldView(world: World, place: FieldPlace): FieldView | null {
  const { block, scope } = place;
  const error = errorOf(world, place);
  const common = {
    key: place.key,
    name: fullName(world, place),
    label: textOf(world, block.label, scope),
    hint: block.hint ? richView(world, block.hint, scope) : null,
    optional: isOptional(world, place),
    sensitive: block.sensitive ?? false,
    isSent: block.sensitive === true && isSent(world, place),
    autocomplete: block.autocomplete ?? null,
    error: error?.message ?? null,
    ...present({ placeholder: optionalText(world, block.placeholder, scope), style: block.style }),
  };
  if (isPlaceOf(place, 'lookup')) return { ...common, ...lookupDetails(world, place) };
  if (isPlaceOf(place, 'repeat')) return { ...common, ...repeatDetails(world, place, common.label) };
  if (isPlaceOf(place, 'file')) return { ...common, ...filesView(world, place) };
  const { raw } = heldEntry(world, place);
  switch (block.type) {
    case 'text':
    case 'textarea':
    case 'email':
    case 'phone':
      return {
        ...common,
        type: block.type,
        text: shownText(block, raw),
        mask: block.mask ?? null,
        ...present({ digitsOnly: block.digitsOnly }),
      };
    case 'number': {
      if (block.money) return { ...common, ...moneyDetails(world, place, block) };
      const text = typeof raw === 'number' ? numberText(raw, localeOf(world)) : typedText(raw);
      return { ...common, type: 'number', text, inputMode: keypadFor(world, place, block) };
    }
    case 'date': {
      const order = partOrder(localeOf(world));
      const faultyParts = error && error.parts.length === 0 ? order : (error?.parts ?? []);
      return { ...common, type: 'date', parts: dateParts(raw), order, faultyParts };
    }
    case 'checkbox':
      return { ...common, type: 'checkbox', checked: raw === true };
    case 'botCheck':
      return { ...common, ...botCheckDetails(world, place) };
    case 'quantities': {
      const options = offersOf(world, block.options, scope).map((offer) => {
        const quantity = quantityIn(raw, offer.value);
        return { ...optionView(world, offer, scope, quantity > 0), quantity };
      });
      return { ...common, type: 'quantities', options, max: figureOf(world, block.max) };
    }
    case 'radio':
    case 'select':
    case 'cards':
    case 'checkboxes': {
      const { value } = readField(world, place);
      const selected = block.type === 'checkboxes' && isList(value) ? value : [value];
      const options = offersOf(world, block.options, scope).map((offer) =>
        optionView(
          world,
          offer,
          scope,
          selected.some((each) => isSame(each, offer.value)),
        ),
      );
      const scale = block.scale && {
        look: block.scale.look,
        minLabel: optionalText(world, block.scale.minLabel, scope),
        maxLabel: optionalText(world, block.scale.maxLabel, scope),
      };
      return { ...common, type: block.type, options, ...present({ scale }) };
    }
    default:
      return null;
  }
}

import { print } from '../expression/evaluate/index.ts';
import { isList, isObject, isSame, type Json, member } from '../expression/json.ts';
import type { FieldView, OptionView } from '../runtime/index.ts';
import { listed, show, StepFailure } from './failure.ts';

/** An object names an option by as many of its keys as tell it apart. */
export function findOption(options: readonly OptionView[], wanted: Json): OptionView | undefined {
  const isLike = ({ value }: OptionView): boolean =>
    isObject(wanted)
      ? isObject(value) && Object.keys(wanted).every((key) => isSame(member(value, key), wanted[key]))
      : typeof value !== 'object' && print(value) === print(wanted);
  return options.find(({ value }) => isSame(value, wanted)) ?? options.find(isLike);
}

export function requireOption(field: { name: string; options: readonly OptionView[] }, wanted: Json): Json {
  const { name, options } = field;
  const option = findOption(options, wanted);
  if (option) return option.value;
  const offered = listed(options.map(({ value }) => value));
  const hint =
    'search' in field ? ' To search a lookup, first answer it with text, then "wait" for the suggestions.' : '';
  throw new StepFailure(`"${name}" does not offer ${show(wanted)}. Its options are: ${offered}.${hint}`, name);
}

/** From `{ "optionValue": n }`, or from a list of `{ value, quantity }` for options whose values are objects. */
function quantitiesFor(field: Extract<FieldView, { type: 'quantities' }>, answer: Json): Json {
  const { name, max } = field;
  if (answer === '') return [];
  if (typeof answer !== 'object' || answer === null)
    throw new StepFailure(`"${name}" takes quantities: answer it like { "optionValue": 2 }.`, name);
  const items = isList(answer) ? answer : Object.entries(answer).map(([value, quantity]) => ({ value, quantity }));
  return items.map((item) => {
    const quantity = member(item, 'quantity');
    if (typeof quantity !== 'number' || !Number.isInteger(quantity) || quantity < 0 || quantity > max)
      throw new StepFailure(`A quantity in "${name}" is a whole number from 0 to ${max}, not ${show(quantity)}.`, name);
    return { value: requireOption(field, member(item, 'value')), quantity };
  });
}

/** The value of the `input` event that gives a field this answer. */
export function inputFor(field: FieldView, answer: Json): Json {
  if (field.type === 'checkbox') {
    if (typeof answer === 'boolean' || answer === '') return answer === true;
    throw new StepFailure(`"${field.name}" is a checkbox: answer it with true or false.`, field.name);
  }
  if (field.type === 'botCheck') {
    if (answer === true) return true;
    throw new StepFailure(`"${field.name}" is a bot check: answer it with true.`, field.name);
  }
  if (field.type === 'quantities') return quantitiesFor(field, answer);
  if (field.type === 'repeat') {
    throw new StepFailure(
      `"${field.name}" is a repeat: answer the fields in its rows, as in "${field.name}.0.NAME".`,
      field.name,
    );
  }
  if (field.type === 'checkboxes') {
    return (isList(answer) ? answer : answer === '' ? [] : [answer]).map((each) => requireOption(field, each));
  }
  if ('options' in field) return answer === '' ? null : requireOption(field, answer);
  if (typeof answer === 'object')
    throw new StepFailure(`"${field.name}" is typed into: answer it with text.`, field.name);
  // A number written as a number means that number, whatever the locale would make of its point.
  return field.type === 'number' && typeof answer === 'number' ? answer : String(answer);
}

/** A browser reports no edit when a choice is made again. */
export function isChosenAlready(field: FieldView, value: Json): boolean {
  if (field.type === 'checkbox') return field.checked === value;
  if (field.type === 'botCheck') return field.status === 'solved' || field.status === 'solving';
  return 'options' in field && isSame(field.options.find(({ selected }) => selected)?.value ?? null, value);
}

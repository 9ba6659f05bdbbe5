import { isList, isObject } from '../../expression/json.ts';
import type { Source } from '../source.ts';
import { isOn, type Shape } from './model.ts';

const SHAPES = new Map<string, Shape>([
  ['comment', 'text'],
  ['radiogroup', 'choice'],
  ['dropdown', 'choice'],
  ['buttongroup', 'choice'],
  ['rating', 'choice'],
  ['checkbox', 'choices'],
  ['tagbox', 'choices'],
  ['file', 'file'],
  ['matrix', 'grid'],
  ['multipletext', 'group'],
  ['matrixdropdown', 'group'],
  ['paneldynamic', 'repeat'],
  ['matrixdynamic', 'repeat'],
  ['panel', 'panel'],
  ['html', 'content'],
  ['image', 'content'],
  ['expression', 'computed'],
]);

export const validatorTypeOf = (validator: Source): string =>
  (validator.get('type')?.text() ?? '').toLowerCase().replace(/validator$/, '');

function shapeOfText(source: Source): Shape {
  const inputType = source.get('inputType')?.text()?.toLowerCase();
  if (inputType === 'date') return 'date';
  const maskType = source.get('maskType')?.text();
  if (inputType === 'number' || inputType === 'range' || maskType === 'numeric' || maskType === 'currency')
    return 'number';
  // Beside a pattern or a length, digits are a code, whose leading zeros matter.
  const checks = (source.get('validators')?.items() ?? []).map(validatorTypeOf);
  return checks.includes('numeric') && !checks.includes('regex') && !checks.includes('text') ? 'number' : 'text';
}

export function shapeOf(source: Source, type: string): Shape {
  if (type === 'text') return shapeOfText(source);
  if (type === 'imagepicker') return isOn(source, 'multiSelect') ? 'choices' : 'choice';
  if (type === 'slider') return source.get('sliderType')?.text() === 'range' ? 'omitted' : 'number';
  if (type !== 'boolean') return SHAPES.get(type) ?? 'omitted';
  const isBox = ['renderAs', 'displayMode'].some((key) => source.get(key)?.text() === 'checkbox');
  return isBox && !source.get('valueTrue', 'valueFalse') ? 'checkbox' : 'choice';
}

/** The value of an entry of `choices`, `rows` or `columns`, and where its text is. "1|One" gives both. */
export function entryOf(item: Source): { value: string | number | boolean; text?: Source } | undefined {
  const text = item.type === 'object' ? item.get('text') : undefined;
  const written = item.type === 'object' ? item.get('value') : item;
  const value = written ? written.peek() : (text?.peek() ?? null);
  if (value === null || value === '' || isList(value) || isObject(value)) {
    item.omit('This entry has no plain value.');
    return undefined;
  }
  written?.value();
  if (typeof value !== 'string' || !written || value.indexOf('|') < 1) return { value, text };
  const [before = '', ...after] = value.split('|');
  return { value: before, text: text ?? written.excerpt(after.join('|')) };
}

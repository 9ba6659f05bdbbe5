import { isList, isObject, type Json } from '../../../engine/expression/json.ts';
import { readFiles } from '../../../engine/runtime/fields/files.ts';
import { exportedPath } from '../../uploads/safe-name.ts';
import { isFileAnswer, type Answer } from '../answers-in.ts';

const SEPARATOR = '; ';

export interface Cell {
  /** The answer's full name, followed by the keys of an answer that is an object. */
  name: string;
  value: Json;
  text: string;
}

const isJoinable = (item: Json): boolean => typeof item !== 'object' && /^[^;]+$/.test(String(item));

/** A list is JSON unless it can be split again at its semicolons. */
function textOf(value: Json): string {
  if (value === null) return '';
  if (typeof value !== 'object') return String(value);
  return isList(value) && value.every(isJoinable) ? value.map(textOf).join(SEPARATOR) : JSON.stringify(value);
}

function spread(name: string, value: Json): Cell[] {
  const members = isObject(value) ? Object.entries(value) : [];
  if (members.length === 0 || members.some(([key]) => key.includes('.'))) return [{ name, value, text: textOf(value) }];
  return members.flatMap(([key, inner]) => spread(`${name}.${key}`, inner));
}

/** An answer as text: one cell, or one for each key of an object. Files are named as an export writes them. */
export function cellsOf(answer: Answer, reference: string): Cell[] {
  const { name, value } = answer;
  const paths = isFileAnswer(answer) ? readFiles(value).map((file) => exportedPath(reference, file)) : [];
  return paths.length > 0 ? [{ name, value, text: paths.join(SEPARATOR) }] : spread(name, value);
}

import type { Edit, Locate, Path } from '../finding.ts';
import type { LinesOf } from '../source/json/read-json-file.ts';

/** Adds a key after the text at `after`: on a line of its own if that key has one, and otherwise beside it. */
export function addingKey(
  { add, value, after }: { add: string; value: string | boolean; after: Path },
  locate: Locate,
  linesOf: LinesOf,
): Edit[] {
  const [key, { file, line, column, length }] = [locate(after, { key: true }), locate(after)];
  const { lines, lineBreak } = linesOf(file);
  const text = lines[line - 1] ?? '';
  const inserting = (at: number, added: string): Edit => ({ file, line, column: at, length: 0, text: added });
  const entry = `${JSON.stringify(add)}: ${JSON.stringify(value)}`;
  const end = column + length;
  const indent = text.slice(0, key.column - 1);
  const rest = /^\s*(,?)\s*(\/\/.*)?$/.exec(text.slice(end - 1));
  if (key.line !== line || indent.trim() !== '' || !rest) return [inserting(end, `, ${entry}`)];
  // A comment at the end of the line stays with the key that it is about.
  const nextLine = `${lineBreak}${indent}${entry}`;
  if (rest[1]) return [inserting(text.length + 1, `${nextLine},`)];
  return rest[2] ? [inserting(end, ','), inserting(text.length + 1, nextLine)] : [inserting(end, `,${nextLine}`)];
}

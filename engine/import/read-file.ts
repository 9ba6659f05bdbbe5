import { type Node, parseTree } from 'jsonc-parser';
import { filesFrom } from '../compiler/index.ts';
import { decode } from '../compiler/source/json/decode.ts';
import { positionsIn } from '../compiler/source/json/lines.ts';
import { readJsonFile } from '../compiler/source/json/read-json-file.ts';
import { type Reading, Source } from './source.ts';

export interface InputFile {
  /** As messages name it. */
  name: string;
  content: Uint8Array | string;
}

/** Gives the file afresh, with nothing of it read yet. */
export type Opener = (attempt: Omit<Reading, 'position'>) => Source;

/** Throws if the file is not JSON. `expected` ends the message. */
export function readFile({ name, content }: InputFile, expected: string): Opener {
  const { value, findings } = readJsonFile(filesFrom({ file: content }), 'file');
  const { text } = decode(content);
  const root = value === undefined ? undefined : parseTree(text, [], { allowTrailingComma: true });
  if (!root) {
    const [first] = findings;
    const isJson = /^\s*[{[/]/.test(text) || first?.rule !== 'syntax';
    const cause = first && isJson ? `${name}:${first.line}:${first.column}: ${first.message}` : undefined;
    throw new Error(`${cause ?? `${name} is ${text.trim() === '' ? 'empty' : 'not JSON'}.`}\n${expected}`);
  }
  const positionOf = positionsIn(name, text);
  const position: Reading['position'] = ({ offset }: Node) => positionOf({ offset, length: 1 });
  return (attempt) => new Source(root, { ...attempt, position });
}

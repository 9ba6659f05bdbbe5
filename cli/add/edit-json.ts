import { applyEdits, findNodeAtLocation, parseTree, type Edit, type JSONPath, type Node } from 'jsonc-parser';
import { decode } from '../../engine/compiler/source/json/decode.ts';

const ENCODERS: ((text: string) => Buffer)[] = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(text, 'utf16le'),
  (text) => Buffer.from(text, 'utf16le').swap16(),
];

/** Sets one key to a text. With `instead`, it takes the place of that key. */
export interface KeyChange {
  object: JSONPath;
  key: string;
  value: string;
  instead?: string;
}

/** A file with one key changed and every other byte as it was: comments, layout, encoding and line ends. */
export function withKey(content: Uint8Array | string, change: KeyChange): Uint8Array {
  const bytes = Buffer.from(content);
  const { text } = decode(bytes);
  const root = parseTree(text, [], { allowTrailingComma: true });
  const object = root && findNodeAtLocation(root, change.object);
  const encode = ENCODERS.find((encoder) => bytes.subarray(-encoder(text).length).equals(encoder(text)));
  if (!object || !encode) throw new Error('A file changed while it was being read. Try again.');
  const byteOrderMark = bytes.subarray(0, -encode(text).length);
  return Buffer.concat([byteOrderMark, encode(applyEdits(text, editsFor(text, object, change)))]);
}

function editsFor(text: string, object: Node, { key, value, instead = key }: KeyChange): Edit[] {
  const [name, old] = findNodeAtLocation(object, [instead])?.parent?.children ?? [];
  if (!name || !old) return appended(text, object, `${JSON.stringify(key)}: ${JSON.stringify(value)}`);
  const replaced = ({ offset, length }: Node, by: string): Edit => ({ offset, length, content: JSON.stringify(by) });
  return [replaced(name, key), replaced(old, value)];
}

/** jsonc-parser's own insertion lays out the lines around it afresh, and parts a key from the comment beside it. */
function appended(text: string, object: Node, member: string): Edit[] {
  const last = object.children?.at(-1) ?? object;
  const lastEnd = last.offset + last.length;
  const tail = text.slice(lastEnd, object.offset + object.length - 1).trimEnd();
  const hasComma = tail.replace(/\/\/.*|\/\*[^]*?\*\//g, '').includes(',');
  const ownLine = /(\r\n|\r|\n)[ \t]*$/.exec(text.slice(0, last.offset))?.[0];
  const gap = ownLine ?? (tail.includes('//') ? (/\r\n|\r|\n/.exec(text)?.[0] ?? '\n') : ' ');
  const content = hasComma ? `${tail}${gap}${member},` : `,${tail}${gap}${member}`;
  return [{ offset: lastEnd, length: tail.length, content }];
}

import { getNodeValue, type Node } from 'jsonc-parser';
import type { Path } from '../../../../engine/compiler/finding.ts';
import { isList, isObject, isSame, type Json, type JsonObject } from '../../../../engine/expression/json.ts';
import { printed, reflowed, type Room, styleOf } from './layout.ts';
import { headingOf, type Member, withMembers } from './members.ts';
import { indentAt, lineStart, nodeAt, sourceOf, withSource } from './tree.ts';

// Each of these gives a text that differs from the one before only where it must. Lines end in "\n".

export const valueAt = (text: string, path: Path): Json => getNodeValue(nodeAt(text, path)) as Json;

const startsLine = (text: string, { offset }: Node): boolean =>
  text.slice(lineStart(text, offset), offset).trim() === '';

function replaced(text: string, node: Node, value: Json): string {
  const { offset, parent } = node;
  const hasOwnLine = startsLine(text, parent?.type === 'property' ? parent : node);
  const room: Room = hasOwnLine ? { indent: indentAt(text, offset), taken: offset - lineStart(text, offset) } : null;
  return withSource(text, node, printed(value, styleOf(text), room));
}

/** Adds an item to the list at `path` or, with a `key`, a key to the object there. */
function added(text: string, path: Path, index: number, value: Json, key?: string): string {
  const container = nodeAt(text, path);
  if (/^.\s*.$/.test(sourceOf(text, container))) {
    if (!container.children?.length) return replaced(text, container, key === undefined ? [value] : { [key]: value });
  }
  const style = styleOf(text);
  const { children = [] } = container;
  const sibling = children.findLast((child) => startsLine(text, child));
  const isSpread = children.length === 0 && sourceOf(text, container).includes('\n');
  const indent = sibling ? indentAt(text, sibling.offset) : indentAt(text, container.offset) + style.indent;
  const name = key === undefined ? '' : `${JSON.stringify(key)}: `;
  const room = sibling || isSpread ? { indent, taken: indent.length + name.length } : null;
  const member = {
    lead: room ? `\n${indent}` : '',
    body: name + printed(value, style, room),
    beforeComma: '',
    trail: '',
  };
  return withMembers(text, container, (members) => members.toSpliced(index, 0, member));
}

export function inserted(text: string, list: Path, index: number, value: Json): string {
  return reflowed(text, added(text, list, index, value));
}

/** Takes an item or a key out, with the comments beside it and directly above it. */
export function removed(text: string, path: Path): string {
  const node = nodeAt(text, path);
  const container = nodeAt(text, path.slice(0, -1));
  const index = container.children?.findIndex(({ offset, length }) => offset + length > node.offset) ?? 0;
  return withMembers(text, container, (members) => {
    const [gone, next] = members.slice(index);
    const heading = gone ? headingOf(gone) : '';
    const rest = members.toSpliced(index, 1);
    const last = rest.at(-1);
    if (next) return rest.with(index, { ...next, lead: heading + next.lead });
    return last ? rest.with(-1, { ...last, trail: last.trail + heading.trimEnd() }) : rest;
  });
}

/** Gives an item of a list another index. Its comments go with it. */
export function moved(text: string, list: Path, from: number, to: number): string {
  return withMembers(text, nodeAt(text, list), (members) =>
    members.toSpliced(from, 1).toSpliced(to, 0, ...members.slice(from, from + 1)),
  );
}

/** An item as it is written, with its comments and without its indent, for `pasted`. */
export function copied(text: string, list: Path, index: number): Member {
  const indent = indentAt(text, nodeAt(text, [...list, index]).offset);
  let copy: Member = { lead: '', body: 'null', beforeComma: '', trail: '' };
  withMembers(text, nodeAt(text, list), (members) => {
    const member = members[index] ?? copy;
    copy = reindented({ ...member, lead: member.lead.slice(headingOf(member).length) }, `\n${indent}`, '\n');
    return members;
  });
  return copy;
}

/** Adds a copied item to the end of a list, on a line of its own. */
export function pasted(text: string, list: Path, item: Member): string {
  const container = nodeAt(text, list);
  const outer = indentAt(text, container.offset);
  const sibling = container.children?.findLast((child) => startsLine(text, child));
  const lead = `\n${sibling ? indentAt(text, sibling.offset) : outer + styleOf(text).indent}`;
  const onOwnLine = (member: Member): Member => (member.lead.includes('\n') ? member : { ...member, lead });
  const longer = withMembers(text, container, (members) => [...members, reindented(item, '\n', lead)].map(onOwnLine));
  const grown = nodeAt(longer, list);
  const source = sourceOf(longer, grown);
  return /\n[ \t]*\]$/.test(source) ? longer : withSource(longer, grown, `${source.slice(0, -1).trimEnd()}\n${outer}]`);
}

function reindented(member: Member, from: string, to: string): Member {
  return { ...member, lead: member.lead.replaceAll(from, to), body: member.body.replaceAll(from, to) };
}

/** Makes the value at `path` this one, by changing only the keys and items that differ. */
export function put(text: string, path: Path, value: Json): string {
  return reflowed(text, reconciled(text, path, value));
}

function reconciled(text: string, path: Path, value: Json): string {
  const old = valueAt(text, path);
  if (isSame(old, value)) return text;
  if (isObject(old) && isObject(value)) return withKeys(text, path, old, value);
  if (isList(old) && isList(value) && old.length > 0) return withItems(text, path, old, value);
  return replaced(text, nodeAt(text, path), value);
}

function withKeys(original: string, path: Path, old: JsonObject, value: JsonObject): string {
  let text = original;
  let previous: string | undefined;
  for (const [key, inner] of Object.entries(value)) {
    const keys = nodeAt(text, path).children?.map(({ children }): unknown => children?.[0]?.value) ?? [];
    if (Object.hasOwn(old, key)) text = reconciled(text, [...path, key], inner);
    else text = added(text, path, keys.indexOf(previous) + 1, inner, key);
    previous = key;
  }
  const gone = Object.keys(old).filter((key) => !Object.hasOwn(value, key));
  return gone.reduce((shorter, key) => removed(shorter, [...path, key]), text);
}

/** Two items are the same one, perhaps changed, if they are equal or have the same `value` or `name`. */
function isSameItem(a: Json | undefined, b: Json | undefined): boolean {
  if (a === undefined || b === undefined) return false;
  const key = ['value', 'name'].find((each) => isObject(a) && each in a);
  return key !== undefined && isObject(a) && isObject(b) ? isSame(a[key] ?? null, b[key] ?? null) : isSame(a, b);
}

function withItems(original: string, path: Path, old: readonly Json[], wanted: readonly Json[]): string {
  let text = original;
  const items = [...old];
  for (const [index, item] of wanted.entries()) {
    const from = items.findIndex((each, at) => at >= index && isSameItem(each, item));
    const isWantedLater = wanted.slice(index + 1).some((each) => isSameItem(items[index], each));
    if (from > index) {
      text = moved(text, path, from, index);
      items.splice(index, 0, ...items.splice(from, 1));
    }
    if (from < 0 && (isWantedLater || index >= items.length)) {
      text = added(text, path, index, item);
      items.splice(index, 0, item);
    } else text = reconciled(text, [...path, index], item);
  }
  for (let index = items.length - 1; index >= wanted.length; index--) text = removed(text, [...path, index]);
  return text;
}

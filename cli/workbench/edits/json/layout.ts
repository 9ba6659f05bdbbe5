import { type Node, stripComments } from 'jsonc-parser';
import type { Json } from '../../../../engine/expression/json.ts';
import {
  descendantsOf,
  endOf,
  indentAt,
  isContainer,
  lineStart,
  nodeAt,
  sourceOf,
  treeOf,
  withSource,
} from './tree.ts';

const WIDTH = 120;
const SHORT = 80;

/** How a file is laid out. */
export interface Style {
  indent: string;
  /** Inside the braces of an object that is on one line. */
  padding: string;
  /** Whether every object has a line for each key, however short it is. */
  isSpread: boolean;
}

export function styleOf(text: string): Style {
  const root = treeOf(text);
  const objects = [...(root ? descendantsOf(root) : [])].filter(
    (node) => node.type === 'object' && node.children?.length,
  );
  const sources = objects.map((node) => sourceOf(text, node));
  const inline = sources.find((source) => !source.includes('\n'));
  return {
    indent: /^([ \t]+)"/m.exec(text)?.[1] ?? '  ',
    padding: inline?.startsWith('{"') ? '' : ' ',
    isSpread: inline === undefined && sources.some((source) => source.replace(/\s+/g, ' ').length < SHORT),
  };
}

/** Where a value is to stand: the indent of its line, and how much of that line is taken. `null` keeps it on one line. */
export type Room = { indent: string; taken: number } | null;

export function printed(value: Json, style: Style, room: Room): string {
  const source = JSON.stringify(value);
  return laidOut(source, nodeAt(source, []), style, room);
}

function laidOut(source: string, node: Node, style: Style, room: Room): string {
  const { children = [] } = node;
  const [key, value] = children;
  if (node.type === 'property' && key && value) {
    const lead = `${sourceOf(source, key)}: `;
    return lead + laidOut(source, value, style, room && { ...room, taken: room.taken + lead.length });
  }
  if (children.length === 0) return sourceOf(source, node);
  const [open, close, padding] = node.type === 'array' ? ['[', ']', ''] : ['{', '}', style.padding];
  const inline =
    open + padding + children.map((child) => laidOut(source, child, style, null)).join(', ') + padding + close;
  if (room === null || (room.taken + inline.length < WIDTH && !style.isSpread && !holdsTable(node))) return inline;
  const indent = room.indent + style.indent;
  const lines = children.map((child) => indent + laidOut(source, child, style, { indent, taken: indent.length }));
  return `${open}\n${lines.join(',\n')}\n${room.indent}${close}`;
}

/** A list of several objects reads best with one on each line. */
function holdsTable(node: Node): boolean {
  const isRow = (item: Node): boolean => item.type === 'object' && (item.children?.length ?? 0) > 1;
  return [node, ...descendantsOf(node)].some(
    ({ type, children = [] }) => type === 'array' && children.length > 1 && children.every(isRow),
  );
}

/** Breaks up each line that an edit has made too long. A file's author may like long lines, so those are left. */
export function reflowed(before: string, after: string): string {
  const oldLines = new Set(before.split('\n'));
  const newLines = new Set(after.split('\n'));
  const root = treeOf(after);
  const wasLong = (line: string): boolean => line.length > WIDTH && !newLines.has(line) && /[}\]],?$/.test(line);
  if (!root || [...oldLines].some(wasLong)) return after;
  const style = styleOf(before);
  const isOneLine = (node: Node): boolean => isContainer(node) && !sourceOf(after, node).includes('\n');
  const holderOf = ({ parent }: Node): Node | undefined => (parent?.type === 'property' ? parent.parent : parent);
  return [...descendantsOf(root)]
    .filter((node) => isOneLine(node) && !isOneLine(holderOf(node) ?? node))
    .reduceRight((text, node) => {
      const start = lineStart(after, node.offset);
      const line = after.slice(start).split('\n', 1)[0] ?? '';
      const source = sourceOf(after, node);
      if (oldLines.has(line) || endOf(node) - start < WIDTH || stripComments(source) !== source) return text;
      const room = { indent: indentAt(after, node.offset), taken: node.offset - start };
      return withSource(text, node, laidOut(after, node, style, room));
    }, after);
}

import { findNodeAtLocation, type Node, type ParseError, parseTree } from 'jsonc-parser';
import type { Path } from '../../../../engine/compiler/finding.ts';

/** Undefined for a text that does not parse. */
export function treeOf(text: string): Node | undefined {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  return errors.length === 0 ? root : undefined;
}

export function nodeAt(text: string, path: Path): Node {
  const root = treeOf(text);
  if (!root) throw new Error('This file is not valid JSON. Mend it in the JSON view first.');
  const node = findNodeAtLocation(root, [...path]);
  if (!node) throw new Error(`There is nothing at "${path.join('.')}" any more.`);
  return node;
}

export const endOf = (node: Node): number => node.offset + node.length;

export const sourceOf = (text: string, node: Node): string => text.slice(node.offset, endOf(node));

export const withSource = (text: string, node: Node, source: string): string =>
  text.slice(0, node.offset) + source + text.slice(endOf(node));

export const lineStart = (text: string, offset: number): number =>
  offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;

export const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(lineStart(text, offset)))?.[0] ?? '';

export const isContainer = ({ type }: Node): boolean => type === 'object' || type === 'array';

export function* descendantsOf(node: Node): Generator<Node> {
  for (const child of node.children ?? []) {
    yield child;
    yield* descendantsOf(child);
  }
}

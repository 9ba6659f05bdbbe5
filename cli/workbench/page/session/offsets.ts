import { findNodeAtLocation, getLocation, parseTree } from 'jsonc-parser';
import type { Path, Position } from '../../../../engine/compiler/finding.ts';

export interface Range {
  from: number;
  to: number;
}

export function rangeOf(text: string, { line, column, length }: Omit<Position, 'file'>): Range {
  const start = text.split('\n', line - 1).reduce((sum, each) => sum + each.length + 1, 0) + column - 1;
  return { from: Math.min(start, text.length), to: Math.min(start + length, text.length) };
}

/** Where a path is written or, if it is not, the nearest thing around it. The text need not parse. */
export function rangeAt(text: string, path: Path): Range {
  const root = parseTree(text, [], { allowTrailingComma: true });
  for (let length = path.length; root && length > 0; length--) {
    const node = findNodeAtLocation(root, path.slice(0, length));
    if (node) return { from: node.offset, to: node.offset + node.length };
  }
  return { from: 0, to: 0 };
}

export const pathAt = (text: string, offset: number): Path => getLocation(text, offset).path;

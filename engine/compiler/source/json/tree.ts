import type { Path, Within } from '../../finding.ts';
import type { Span } from './lines.ts';

/** Where a value is written. An object's or a list's own span is its opening bracket. */
export interface Node extends Span {
  key?: Span;
  children?: Map<string, Node>;
}

/** The span of a path in `text`, or that of its nearest parent that exists. */
export function spanAt(text: string, root: Node, path: Path, within?: Within): Span {
  let node = root;
  for (const step of path) {
    const child = node.children?.get(String(step));
    if (child === undefined) return node.key ?? node;
    node = child;
  }
  if (within === undefined) return node;
  if ('key' in within) return node.key ?? node;
  if (text[node.offset] !== '"') return node;

  const closingQuote = node.offset + node.length - 1;
  const skip = (from: number, characters: number): number => {
    let at = from;
    for (let left = characters; left > 0 && at < closingQuote; left--) {
      if (text[at] !== '\\') at += 1;
      else at += text[at + 1] === 'u' ? 6 : 2;
    }
    return at;
  };
  const offset = skip(node.offset + 1, within.offset);
  return { offset, length: skip(offset, within.length) - offset };
}

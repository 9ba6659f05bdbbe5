import type { Expr } from '../../expression/ast.ts';
import type { Rich } from '../program/blocks.ts';

type Tagged = Exclude<Rich[number], string | Expr>;

const BLOCK_TAGS: readonly string[] = ['p', 'ul', 'ol', 'li'];

const isBlock = (node: Rich[number]): boolean =>
  typeof node !== 'string' && 'tag' in node && BLOCK_TAGS.includes(node.tag);

/** Remote text can move or drop the journey's holes and tags, but has no way to add any. */
function rebuild(text: string, holes: readonly Expr[], tags: readonly Tagged[]): Rich {
  const root: Rich = [];
  const parents = [root];
  for (const token of text.split(/(\{\d+\}|<\/?\d+>)/)) {
    const hole = holes[Number(/^\{(\d+)\}$/.exec(token)?.[1])];
    const tag = tags[Number(/^<\/?(\d+)>$/.exec(token)?.[1]) - 1];
    if (!tag) {
      if (token !== '') parents.at(-1)?.push(hole ?? token);
    } else if (!token.startsWith('</')) {
      const children: Rich = [];
      parents.at(-1)?.push({ ...tag, children });
      parents.push(children);
    } else if (parents.length > 1) {
      parents.pop();
    }
  }
  return root;
}

/** Looks up each paragraph or item whole, written as `Call <1>{0}</1> today`. */
export function rewordRich(rich: Rich, lookUp: (wording: string) => string | undefined): Rich {
  if (rich.some(isBlock)) {
    return rich.map((node) =>
      typeof node === 'string' || 'op' in node ? node : { ...node, children: rewordRich(node.children, lookUp) },
    );
  }
  const holes: Expr[] = [];
  const tags: Tagged[] = [];
  const write = (node: Rich[number]): string => {
    if (typeof node === 'string') return node;
    if ('op' in node) return `{${holes.push(node) - 1}}`;
    const number = tags.push(node);
    return `<${number}>${node.children.map(write).join('')}</${number}>`;
  };
  const text = lookUp(rich.map(write).join(''));
  return text === undefined ? rich : rebuild(text, holes, tags);
}

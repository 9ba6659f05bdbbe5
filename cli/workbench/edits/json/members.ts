import type { Node } from 'jsonc-parser';
import { endOf, indentAt, sourceOf, withSource } from './tree.ts';

/** An item of a list or a key of an object, with the comments that belong to it. */
export interface Member {
  /** From the end of the line before. */
  lead: string;
  body: string;
  beforeComma: string;
  /** The rest of its line. */
  trail: string;
}

const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;

const blanked = (gap: string): string => gap.replace(COMMENT, (comment) => '#'.repeat(comment.length));

function atLineEnd(gap: string): [string, string] {
  const at = Math.max(0, blanked(gap).indexOf('\n'));
  return [gap.slice(0, at), gap.slice(at)];
}

/** Changes the members of a list or an object. Those that stay keep their text, and the commas are put right. */
export function withMembers(text: string, container: Node, change: (members: Member[]) => Member[]): string {
  const { children = [] } = container;
  const gapAfter = (index: number): string => {
    const child = children[index];
    return text.slice(child ? endOf(child) : container.offset + 1, children[index + 1]?.offset ?? endOf(container) - 1);
  };
  const [head, firstLead] = atLineEnd(gapAfter(-1));
  let next = firstLead;
  let endsInComma = false;
  const members: Member[] = [];
  for (const [index, child] of children.entries()) {
    const gap = gapAfter(index);
    const comma = blanked(gap).indexOf(',');
    const [trail, rest] = atLineEnd(gap.slice(comma + 1));
    members.push({ lead: next, body: sourceOf(text, child), beforeComma: gap.slice(0, Math.max(0, comma)), trail });
    next = rest;
    endsInComma = comma >= 0;
  }

  const changed = change(members);
  const indent = indentAt(text, container.offset);
  let inside = head;
  const add = (piece: string): void => {
    const endsInComment = /\/\/.*$/.test(inside.replace(/"(?:[^"\\\n]|\\.)*"/g, '""'));
    inside += endsInComment && !piece.startsWith('\n') ? `\n${indent}${piece}` : piece;
  };
  for (const [index, { lead, body, beforeComma, trail }] of changed.entries()) {
    const space = index > 0 ? ' ' : (/^ */.exec(firstLead)?.[0] ?? '');
    add((/^ *$/.test(lead) ? space : lead) + body + beforeComma);
    inside += (index < changed.length - 1 || endsInComma ? ',' : '') + trail;
  }
  add(next);
  const [open, close] = container.type === 'array' ? ['[', ']'] : ['{', '}'];
  return withSource(text, container, open + (inside.trim() === '' ? '' : inside) + close);
}

/** The comments above a member that a blank line parts from it. They are about more than that member. */
export function headingOf({ lead }: Member): string {
  const at = blanked(lead).search(/\n[ \t]*\n(?![^]*\n[ \t]*\n)/);
  return at > 0 && lead.slice(0, at).trim() !== '' ? lead.slice(0, at + 1) : '';
}

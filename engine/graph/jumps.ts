import { writeExpression } from '../describe/expression.ts';
import { writeTemplate } from '../describe/text.ts';
import type { Expr } from '../expression/ast.ts';
import type { Action, Call, Url } from '../runtime/program/actions.ts';
import type { Block } from '../runtime/program/blocks.ts';
import { isField } from '../runtime/program/outline.ts';
import type { Screen, Step } from '../runtime/program/program.ts';

/** A way off a screen other than its `next`. */
export interface Jump {
  to: { go: string } | { leave: Url } | { restart: true };
  caption: string;
  condition?: string;
}

const both = (left: Expr | undefined, right: Expr | undefined): Expr | undefined =>
  left && right ? { op: '&&', left, right } : (left ?? right);

const opensAnApp = ([start]: Url): boolean => typeof start === 'string' && /^(tel|mailto):/i.test(start);

export function jumpsFrom(screen: Screen): Jump[] {
  const jumps = new Map<string, Jump>();

  function add(to: Jump['to'], caption: string, when: Expr | undefined): void {
    const jump = { to, caption, ...(when && { condition: writeExpression(when) }) };
    jumps.set(JSON.stringify(jump), jump);
  }

  const inCall = ({ name, onError }: Call, when: Expr | undefined): void =>
    inActions(onError, `If ${name} fails`, when);

  function inActions(actions: Action[] | undefined, caption: string, outer: Expr | undefined): void {
    for (const action of actions ?? []) {
      const when = both(outer, action.when);
      if (action.do === 'go') add({ go: action.screen }, caption, when);
      else if (action.do === 'leave') add({ leave: action.url }, caption, when);
      else if (action.do === 'restart') add({ restart: true }, caption, when);
      else if (action.do === 'call') inCall(action.call, when);
      else if ('actions' in action) inActions(action.actions, caption, when);
    }
  }

  function inStep({ onEnter, blocks, submit }: Step, when: Expr | undefined): void {
    inActions(onEnter, 'On arrival', when);
    for (const block of blocks) inBlock(block, when);
    inActions(submit, 'On submit', when);
  }

  function inBlock(block: Block, outer: Expr | undefined): void {
    const when = both(outer, block.when);
    const label = 'label' in block ? `“${writeTemplate(block.label)}”` : '';
    if (block.type === 'link' && 'go' in block) add({ go: block.go }, label, when);
    if (block.type === 'link' && 'url' in block && !opensAnApp(block.url)) add({ leave: block.url }, label, when);
    if (block.type === 'button') {
      inActions(block.actions, label, when);
      inActions(block.onError, `If ${label} fails`, when);
    }
    if (block.type === 'lookup') inCall(block.call, when);
    if (isField(block)) inActions(block.onChange, `When ${label} changes`, when);
    if (block.type === 'section') inStep(block, when);
    else if ('blocks' in block) for (const inner of block.blocks) inBlock(inner, when);
  }

  inStep(screen, undefined);
  return [...jumps.values()];
}

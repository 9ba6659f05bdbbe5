import { writeExpression } from '../describe/expression.ts';
import { writeTemplate } from '../describe/text.ts';
import type { Expr } from '../expression/ast.ts';
import { isSame } from '../expression/json.ts';
import type { Action, Call, Url } from '../runtime/program/actions.ts';
import type { Block } from '../runtime/program/blocks.ts';
import { isField } from '../runtime/program/outline.ts';
import { type Dialog, type Shell, SHELL_REGIONS, type Step } from '../runtime/program/program.ts';

/** A way off a screen, a dialog or the shell, other than a `next`. */
export interface Jump {
  to: { go: string } | { leave: Url } | { restart: true } | { open: string };
  caption: string;
  condition?: string;
}

const both = (left: Expr | undefined, right: Expr | undefined): Expr | undefined =>
  left && right ? { op: '&&', left, right } : (left ?? right);

const opensAnApp = ([start]: Url): boolean => typeof start === 'string' && /^(tel|mailto):/i.test(start);

const quoted = (label: Expr): string => `“${writeTemplate(label)}”`;

const partsOf = (when: Expr | undefined): Expr[] =>
  when?.op === '&&' ? [...partsOf(when.left), ...partsOf(when.right)] : when ? [when] : [];

/** More edges than this between two boxes would hide the flow. */
const MOST_SIDE_BY_SIDE = 2;

type Found = Omit<Jump, 'condition'> & { when: Expr | undefined };

/** Many ways to one place become one, under the part of the condition that they all share. */
function bundled([first, ...others]: Found[]): Found[] {
  if (!first || others.length < MOST_SIDE_BY_SIDE) return first ? [first, ...others] : [];
  const shared = partsOf(first.when).filter((part) =>
    others.every(({ when }) => partsOf(when).some((other) => isSame(part, other))),
  );
  const caption = `${first.caption}, and ${others.length} other ways`;
  return [{ to: first.to, caption, when: shared.reduce<Expr | undefined>(both, undefined) }];
}

export function jumpsFrom(source: Step | Dialog | Shell): Jump[] {
  const byTarget = new Map<string, Found[]>();

  function add(to: Jump['to'], caption: string, when: Expr | undefined): void {
    const known = byTarget.get(JSON.stringify(to)) ?? [];
    const jump = { to, caption, when };
    if (!known.some((other) => isSame(other, jump))) byTarget.set(JSON.stringify(to), [...known, jump]);
  }

  const inCall = ({ name, onError }: Call, when: Expr | undefined): void =>
    inActions(onError, `If ${name} fails`, when);

  function inActions(actions: Action[] | undefined, caption: string, outer: Expr | undefined): void {
    for (const action of actions ?? []) {
      const when = both(outer, action.when);
      if (action.do === 'go') add({ go: action.screen }, caption, when);
      else if (action.do === 'leave') add({ leave: action.url }, caption, when);
      else if (action.do === 'restart') add({ restart: true }, caption, when);
      else if (action.do === 'open' && 'dialog' in action.target) add({ open: action.target.dialog }, caption, when);
      else if (action.do === 'call' && !action.optional) inCall(action.call, when);
      else if ('actions' in action) inActions(action.actions, caption, when);
    }
  }

  function inStep({ onEnter, blocks, submit }: Step, when: Expr | undefined): void {
    inActions(onEnter, 'On arrival', when);
    for (const block of blocks) inBlock(block, when);
    inActions(submit, 'On submit', when);
  }

  function inShell(shell: Shell): void {
    inActions(shell.onOpen, 'On each page load', undefined);
    for (const block of SHELL_REGIONS.flatMap((region) => shell[region])) inBlock(block, undefined);
    for (const { actions, when } of shell.idle) inActions(actions, 'When left idle', when);
    inActions(shell.chat?.onConversation, 'When a chat begins', shell.chat?.when);
  }

  function inBlock(block: Block, outer: Expr | undefined): void {
    const when = both(outer, block.when);
    const label = 'label' in block && block.label ? quoted(block.label) : '';
    if (block.type === 'link' && 'go' in block) add({ go: block.go }, label, when);
    if (block.type === 'link' && 'url' in block && !opensAnApp(block.url)) add({ leave: block.url }, label, when);
    if (block.type === 'button') {
      inActions(block.actions, label, both(when, block.enabledWhen));
      inActions(block.onError, `If ${label} fails`, when);
    }
    if (block.type === 'stepper')
      for (const step of block.steps) inActions(step.actions, `Step ${quoted(step.label)}`, both(when, step.when));
    if ('onOpen' in block) inActions(block.onOpen, `When ${quoted(block.title)} opens`, when);
    if ('onClose' in block) inActions(block.onClose, `When ${quoted(block.title)} closes`, when);
    for (const { button, when: offered } of 'options' in block ? block.options : [])
      if (button) inActions(button.actions, quoted(button.label), both(both(when, offered), button.when));
    if ('call' in block) inCall(block.call, when);
    if (isField(block)) inActions(block.onChange, `When ${label} changes`, when);
    if (block.type === 'section') inStep(block, when);
    else if ('blocks' in block) for (const inner of block.blocks) inBlock(inner, when);
  }

  if ('idle' in source) inShell(source);
  else inStep(source, undefined);
  if ('onClose' in source) inActions(source.onClose, 'When dismissed', undefined);
  return [...byTarget.values()]
    .flatMap(bundled)
    .map(({ when, ...jump }) => ({ ...jump, ...(when && { condition: writeExpression(when) }) }));
}

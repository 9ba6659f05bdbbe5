import type { Origin } from '../../compiler/origins.ts';
import { allActions, allBlocks } from '../../describe/contents.ts';
import type { Expr, Read } from '../../expression/ast.ts';
import { walk } from '../../expression/index.ts';
import type { Action, Call } from '../../runtime/program/actions.ts';
import type { Block } from '../../runtime/program/blocks.ts';
import { type AnswerNode, isField, type Outline, required, type ScreenInfo } from '../../runtime/program/outline.ts';
import type { Program } from '../../runtime/program/program.ts';
import { code } from '../markdown.ts';
import { asActions } from './actions.ts';
import { answerOf } from './fields.ts';
import { createItem, formula, type Item, noteAll, type Notes } from './item.ts';
import { asCode, asCondition, asKeys, asPlain, asState, asUrl } from './notes.ts';

/** A call as one place runs it. It can differ from place to place, because it reads that place's names. */
export interface RequestItem extends Item {
  id: string;
  place: string;
}

const NOTES: Notes<Call> = {
  id: null,
  name: null,
  mentions: null,
  method: asCode('requests', 'method'),
  url: asUrl('requests', 'URL'),
  query: asKeys('requests', 'query'),
  headers: asKeys('requests', 'headers', 'header'),
  body: asKeys('requests', 'body'),
  encoding: (encoding, item) => asState('requests', 'sent as a form', 'sent as JSON')(encoding === 'form', item),
  row: (_, item) => asState('requests', 'made for each row', 'made once')(true, item),
  retry({ times, delayMs }, item) {
    const read = `a read, retried up to ${times === 1 ? 'once' : `${times} times`} after ${delayMs} ms`;
    asState('requests', read, 'a write, never retried')(true, item);
  },
  timeoutMs: (ms, item) => asPlain('requests', 'time limit')(`${ms} ms`, item),
  expects: (kinds, item) => asPlain('requests', 'expected reply')(kinds.toSorted().join(' or '), item),
  ok: asCondition('requests', 'a success', 'a success on any 2xx reply'),
  result: asKeys('requests', 'result'),
  into: (path, item) => asCode('requests', 'variable for its result')(['vars', ...path].join('.'), item),
  onError: asActions('after a failure'),
};

function actionsOf(block: Block): Action[] {
  if (block.type === 'section') return [...block.onEnter, ...block.submit];
  if (block.type === 'button') return [...block.actions, ...(block.onError ?? [])];
  const search: Action[] = block.type === 'lookup' ? [{ do: 'call', call: block.call }] : [];
  return isField(block) ? [...search, ...(block.onChange ?? [])] : [];
}

const callsIn = (actions: Action[]): Call[] =>
  allActions(actions).flatMap((action) => (action.do === 'call' ? [action.call] : []));

/** The reads of whole groups of answers, directly or through values. One that a method or key is applied to is not sent. */
function groupsSentBy(expr: Expr, { values }: Program): Read[] {
  const reads: Read[] = [];
  const picked = new Set<Expr>();
  const reached = new Set([expr]);
  for (const each of reached) {
    walk(each, (inner) => {
      if (inner.op === 'get' || (inner.op === 'method' && inner.name === 'map')) picked.add(inner.of);
      if (inner.op !== 'read' || picked.has(inner)) return;
      const value = inner.from === 'values' && inner.path.length === 1 ? values[inner.path[0] ?? ''] : undefined;
      if (value) reached.add(value);
      if (inner.from === 'answers' && inner.row === undefined) reads.push(inner);
    });
  }
  return reads;
}

function namesUnder(node: AnswerNode, reader: ScreenInfo): string[] {
  const asked = node.fields.filter(({ block, step }) => {
    return !block.sensitive && (step.screen.order <= reader.order || !step.screen.screen.main);
  });
  const inside = [...node.children.values(), ...asked.flatMap(({ row }) => row ?? [])];
  return [
    ...asked.flatMap(({ block, row }) => (row ? [] : answerOf(block))),
    ...inside.flatMap((child) => namesUnder(child, reader)),
  ];
}

/** A body such as `{{answers}}` changes whenever a question does, without a word of the call changing. */
function noteWholeGroups(call: Call, item: Item, program: Program, outline: Outline, reader: ScreenInfo): void {
  for (const read of [call.query, call.body].flatMap((expr) => (expr ? groupsSentBy(expr, program) : []))) {
    const node = read.path.reduce<AnswerNode | undefined>((at, key) => at?.children.get(key), outline.answers);
    if (!node || node.fields.some(({ row }) => !row)) continue;
    for (const name of namesUnder(node, reader)) {
      asState('requests', `sending ${code(name)} within ${formula(read)}`, `not sending ${code(name)}`)(true, item);
    }
  }
}

export function requestsOf(program: Program, outline: Outline, origins: Map<string, Origin>): RequestItem[] {
  return program.screens.flatMap(({ step, onEnter, blocks, submit }) => {
    const info = required(outline.screens, step);
    const places = [onEnter, ...allBlocks(blocks).map(actionsOf), submit].flatMap(callsIn);
    const counts = new Map<string, number>();
    return places.map((call) => {
      const item = noteAll(call, NOTES, createItem('request', 'requests', `request ${code(call.id)}`));
      noteWholeGroups(call, item, program, outline, info);
      counts.set(call.id, (counts.get(call.id) ?? 0) + 1);
      const place = `${info.id} ${counts.get(call.id) ?? 0}`;
      return { ...item, id: call.id, place, origin: origins.get(call.id), nameInPart: `request ${code(call.name)}` };
    });
  });
}

import type { Origin } from '../../compiler/origins.ts';
import { actionsOf, allActions, allBlocks, making } from '../../describe/contents.ts';
import type { Expr, Read } from '../../expression/ast.ts';
import { walk } from '../../expression/index.ts';
import type { Action, Call, Device, Figure } from '../../runtime/program/actions.ts';
import { type AnswerNode, type Outline, required, type ScreenInfo } from '../../runtime/program/outline.ts';
import type { Program } from '../../runtime/program/program.ts';
import { dialogAsScreen, NO_SHELL, SHELL_ID, shellAsScreen } from '../../runtime/program/surfaces.ts';
import { code } from '../markdown.ts';
import { asActions } from './actions.ts';
import { answerOf } from './fields.ts';
import { createItem, formula, type Item, noteAll, type Notes } from './item.ts';
import { asCode, asCondition, asDuration, asKeys, asPlain, asState, asUrl, figure } from './notes.ts';

/** A call as one place runs it. It can differ from place to place, because it reads that place's names. */
export interface RequestItem extends Item {
  id: string;
  place: string;
}

const DEVICES: Record<Device, string> = { position: "the visitor's position", proofOfWork: 'a proof of work' };

const upTo = (times: Figure): string => `up to ${times === 1 ? 'once' : `${figure(times)} times`}`;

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
  encryption: ({ key }, item) => asState('requests', `encrypted with ${formula(key)}`, 'not encrypted')(true, item),
  row: (_, item) => asState('requests', 'made for each row', 'made once')(true, item),
  retry({ times, delayMs, when }, item) {
    const read = `a read, retried ${upTo(times)} after ${figure(delayMs, ' ms')}`;
    asState('requests', read, 'a write, never retried')(true, item);
    if (when) asCondition('requests', 'also retried', 'not retried for what a reply says')(when, item);
  },
  poll({ while: test, times, everyMs }, item) {
    const state = `asked again every ${figure(everyMs, ' ms')}, ${upTo(times)}, while ${formula(test)}`;
    asState('requests', state, 'not polled')(true, item);
  },
  token: ({ id }, item) =>
    asState('requests', `sent with the token from ${code(id)}`, 'sent with no token')(true, item),
  service(service, item) {
    for (const id of service.kind === 'store' ? service.sensitive : [])
      asState('requests', `storing the sensitive answer ${code(id)}`, `not storing ${code(id)}`)(true, item);
  },
  relay({ secret }, item) {
    asState('requests', 'sent through the server', 'sent by the browser')(true, item);
    if (!secret) return;
    const place = secret.header ?? secret.query;
    const state = `sent with the secret ${code(secret.name)} ${place ? `in ${code(place)}` : 'as a bearer token'}`;
    asState('requests', state, 'sent with no secret')(true, item);
  },
  device: (device, item) =>
    asState('requests', `asking the browser for ${DEVICES[device]}`, 'sent to a server')(true, item),
  timeoutMs: asDuration('requests', 'time limit'),
  expects: (kinds, item) => asPlain('requests', 'expected reply')(kinds.toSorted().join(' or '), item),
  ok: asCondition('requests', 'a success', 'a success on any 2xx reply'),
  result: asKeys('requests', 'result'),
  into: (path, item) => asCode('requests', 'variable for its result')(['vars', ...path].join('.'), item),
  onError: asActions('after a failure'),
};

const ON_DEVICE: Notes<Call> = { ...NOTES, method: null, url: null, retry: null };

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
    if (block.sensitive || (step.screen.kind === 'dialog' && reader.kind !== 'dialog')) return false;
    return step.screen.order <= reader.order || !step.screen.screen.main;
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

/** What the journey as a whole may set off, besides the shell's blocks. */
function actionsAround({ shell = NO_SHELL, tokens = [], logging, text }: Program): Action[] {
  const calls = [...tokens, ...[logging, text].flatMap((use) => use?.call ?? [])];
  const { onOpen, idle, chat } = shell;
  return [...onOpen, ...idle.flatMap(({ actions }) => actions), ...(chat?.onConversation ?? []), ...calls.map(making)];
}

export function requestsOf(program: Program, outline: Outline, origins: Map<string, Origin>): RequestItem[] {
  const dialogs = program.dialogs ?? [];
  const steps = [...program.screens, ...dialogs.map(dialogAsScreen), shellAsScreen(program)];
  return steps.flatMap(({ step, onEnter, blocks, submit }) => {
    const info = required(outline.surfaces, step);
    const others = step === SHELL_ID ? actionsAround(program) : dialogs.find((each) => each.step === step)?.onClose;
    const places = [onEnter, ...allBlocks(blocks).map(actionsOf), submit, others ?? []].flatMap(callsIn);
    const usedIn = { kind: info.kind, name: step === SHELL_ID ? 'the shell' : `${info.kind} ${code(step)}` };
    const counts = new Map<string, number>();
    return places.map((call) => {
      const item = noteAll(
        call,
        call.device ? ON_DEVICE : NOTES,
        createItem('request', 'requests', `request ${code(call.id)}`),
      );
      noteWholeGroups(call, item, program, outline, info);
      counts.set(call.id, (counts.get(call.id) ?? 0) + 1);
      const place = `${info.id} ${counts.get(call.id) ?? 0}`;
      return {
        ...item,
        id: call.id,
        place,
        usedIn,
        origin: origins.get(call.id),
        nameInPart: `request ${code(call.name)}`,
      };
    });
  });
}

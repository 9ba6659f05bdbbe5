import type { Journey } from '../../schemas/types.ts';
import { writeExpression } from '../describe/expression.ts';
import { writeTemplate, writeUrl } from '../describe/text.ts';
import type { Expr } from '../expression/ast.ts';
import type { Dialog, Program, Screen } from '../runtime/program/program.ts';
import { SHELL_ID } from '../runtime/program/surfaces.ts';
import { type Jump, jumpsFrom } from './jumps.ts';

/** A way out that is written in its box, not drawn. */
export interface Way {
  turn?: number;
  destination: string;
  occasion: string;
}

export interface FlowNode {
  /** `start`, `restart`, `shell`, `screen:ID`, `dialog:ID`, `leave:URL`, or `stay:ID:ROW`. */
  id: string;
  kind: 'start' | 'restart' | 'screen' | 'final' | 'result' | 'dialog' | 'shell' | 'leave' | 'stay';
  /** A screen's or dialog's title, a `leave`'s URL or a `stay`'s message. */
  title: string;
  screen?: { id: string; path: string };
  /** Set for a side trip. */
  openWhen?: string;
  dialog?: string;
  ways?: Way[];
  /** A last line, such as how many visits came here. */
  note?: string;
}

export interface FlowEdge {
  /** `start:ROW`, `next:ID:ROW`, or `jump:ID:N`. Rows count from 0. */
  id: string;
  /** A route is a row of `start` or `next`. A jump is a link, a button or another action. */
  kind: 'route' | 'jump';
  from: string;
  to: string;
  /** A row's `description`, or what sets off a jump. */
  caption?: string;
  condition?: string;
  /** The place of a row among several conditions, from 1: the first that holds is taken. */
  turn?: number;
  /** Set for the last of several rows. */
  isDefault?: true;
  /** From 0 to 1: its traffic, against the busiest edge's. A flow with weights is drawn as it is, however crowded. */
  weight?: number;
}

export interface Flow {
  title: string;
  /** Each comes after those whose routes lead to it, except where a side trip rejoins the main way. */
  nodes: FlowNode[];
  edges: FlowEdge[];
}

type WrittenRows = string | readonly { description?: string }[] | undefined;

const START: FlowNode = { id: 'start', kind: 'start', title: 'Start' };

const SHELL: FlowNode = { id: 'shell', kind: 'shell', title: 'On every screen' };

const screenId = (id: string): string => `screen:${id}`;

function screenNode({ step: id, path, title, final, next, openWhen }: Screen): FlowNode {
  return {
    id: screenId(id),
    kind: final ? 'final' : next.length === 0 ? 'result' : 'screen',
    title: writeTemplate(title),
    screen: { id, path },
    ...(openWhen && { openWhen: writeExpression(openWhen) }),
  };
}

const dialogNode = ({ step, title }: Dialog): FlowNode => ({
  id: `dialog:${step}`,
  kind: 'dialog',
  title: writeTemplate(title),
  dialog: step,
});

/** The jumps of each dialog that leads anywhere, if only through another. The rest are no part of the flow. */
function leadingDialogs({ dialogs = [] }: Program): Map<string, Jump[]> {
  const all = dialogs.map((dialog) => [dialog.step, jumpsFrom(dialog)] as const);
  const leading = new Map<string, Jump[]>();
  for (let known = -1; known < leading.size;) {
    known = leading.size;
    for (const [id, jumps] of all) if (jumps.some((jump) => leadsOn(jump, leading))) leading.set(id, jumps);
  }
  return leading;
}

const leadsOn = ({ to }: Jump, leading: Map<string, Jump[]>): boolean => !('open' in to) || leading.has(to.open);

function labelOfRow(rows: readonly { when?: Expr }[], index: number, written: WrittenRows): Partial<FlowEdge> {
  const when = rows[index]?.when;
  const caption = typeof written === 'string' ? undefined : written?.[index]?.description?.trim();
  return {
    ...(caption && { caption }),
    ...(when && { condition: writeExpression(when) }),
    ...(when && rows.length > 2 && { turn: index + 1 }),
    ...(!when && rows.length > 1 && { isDefault: true }),
  };
}

/** Every way from one screen to another. `source` supplies the rows' descriptions, which a program does not keep. */
export function flowOf(program: Program, source?: Journey): Flow {
  const leading = leadingDialogs(program);
  const ends = new Map<string, FlowNode>();
  const end = (id: string, kind: FlowNode['kind'], title: string): string => {
    ends.set(id, { id, kind, title });
    return id;
  };
  const target = (to: Jump['to']): string => {
    if ('go' in to) return screenId(to.go);
    if ('open' in to) return `dialog:${to.open}`;
    return 'leave' in to
      ? end(`leave:${writeUrl(to.leave)}`, 'leave', writeUrl(to.leave))
      : end('restart', 'restart', 'New visit');
  };

  const jumpEdges = (from: string, name: string, jumps: Jump[]): FlowEdge[] =>
    jumps
      .filter((jump) => leadsOn(jump, leading))
      .map(({ to, ...label }, index): FlowEdge => ({
        id: `jump:${name}:${index}`,
        kind: 'jump',
        from,
        to: target(to),
        ...label,
      }))
      .filter(({ to }) => to !== from);

  function edgesFrom(screen: Screen): FlowEdge[] {
    const { step, next } = screen;
    const from = screenId(step);
    const routes = next.map((row, index): FlowEdge => {
      const to = 'stay' in row ? end(`stay:${step}:${index}`, 'stay', writeTemplate(row.stay)) : target(row);
      const label = labelOfRow(next, index, source?.screens?.[step]?.next);
      return { id: `next:${step}:${index}`, kind: 'route', from, to, ...label };
    });
    return [...routes, ...jumpEdges(from, step, jumpsFrom(screen))];
  }

  const starts = program.start.map((row, index): FlowEdge => {
    const label = labelOfRow(program.start, index, source?.start);
    return { id: `start:${index}`, kind: 'route', from: START.id, to: target(row), ...label };
  });
  const dialogs = (program.dialogs ?? []).filter(({ step }) => leading.has(step));
  const edges = [
    ...starts,
    ...program.screens.flatMap(edgesFrom),
    ...dialogs.flatMap(({ step }) => jumpEdges(`dialog:${step}`, step, leading.get(step) ?? [])),
    ...jumpEdges(SHELL.id, SHELL_ID, program.shell ? jumpsFrom(program.shell) : []),
  ];
  const shell = edges.some(({ from }) => from === SHELL.id) ? [SHELL] : [];
  const places = [START, ...shell, ...program.screens.map(screenNode), ...dialogs.map(dialogNode)];
  return { title: program.title, nodes: [...places, ...ends.values()], edges };
}

import { writeUrl } from '../../describe/text.ts';
import { textOf } from '../../runtime/model/reading.ts';
import { isComplete } from '../../runtime/model/steps.ts';
import { urlOf } from '../../runtime/model/urls.ts';
import { furthestScreen, isOpen, isReached, routeFrom, screenBefore } from '../../runtime/model/way.ts';
import type { World } from '../../runtime/model/world.ts';
import { required, type ScreenInfo } from '../../runtime/program/outline.ts';
import type { Route } from '../../runtime/program/program.ts';
import { explainCondition } from './conditions.ts';
import { quoted, screenName, screenSource } from './names.ts';
import type { Setting } from './reads.ts';
import { chaptersOf, type Explanation, type Reason, type Source, type Status } from './reason.ts';
import { completenessOf } from './steps.ts';

type Asked = Pick<Setting, 'world' | 'mask'>;

/** A screen's `next`, or else the journey's `start`. */
type Table = ScreenInfo | null;

const rowsOf = (world: World, from: Table): readonly Route[] => from?.screen.next ?? world.program.start;

const isDone = (world: World, { id }: ScreenInfo): boolean => isComplete(world, required(world.outline.steps, id));

const named = (world: World, screen: ScreenInfo): string => quoted(screenName(world, screen));

const rowSource = (from: Table, ...inner: (string | number)[]): Source =>
  from ? screenSource(from, 'next', ...inner) : { path: ['start', ...inner] };

function scopeOf(world: World, from: Table): Setting['scope'] {
  return world.places.screenScope(from ?? required(world.outline.screens, world.store.fact('visit').start));
}

/** The first row that holds. */
export function matchingRow(world: World, from: Table): number {
  if (from) return from.screen.next.findIndex((row) => row === routeFrom(world, from));
  const { start } = world.store.fact('visit');
  const setting = { world, mask: () => null, scope: scopeOf(world, null) };
  const rows = world.program.start;
  const holding = rows.findIndex(({ go, when }) => go === start && (!when || explainCondition(setting, when).holds));
  return holding >= 0 ? holding : rows.findIndex(({ go }) => go === start);
}

export function branchName(world: World, from: Table, index: number): string {
  const row = rowsOf(world, from)[index];
  if (!row) return '';
  if ('go' in row) return `To ${named(world, required(world.outline.screens, row.go))}`;
  if ('leave' in row)
    return `Leaves for ${urlOf(world, row.leave, 'follow', scopeOf(world, from)) ?? writeUrl(row.leave)}`;
  return `Stays, saying ${quoted(textOf(world, row.stay, scopeOf(world, from)))}`;
}

export function branchStatus(world: World, from: Table, index: number): Status {
  if (from && !isOpen(world, from)) return { label: 'Not reached', tone: 'plain' };
  if (matchingRow(world, from) !== index) return { label: 'Not taken', tone: 'plain' };
  return !from || isDone(world, from) ? { label: 'Taken', tone: 'good' } : { label: 'Would be taken', tone: 'good' };
}

export function screenStatus(world: World, screen: ScreenInfo): Status {
  if (!isOpen(world, screen)) return { label: 'Closed', tone: 'warn' };
  return { label: screen.kind === 'screen' && isDone(world, screen) ? 'Complete' : 'Open', tone: 'good' };
}

/** The rows as far as `last`. Those after the first that holds have no say. */
function rowReasons(asked: Asked, from: Table, last = Infinity): Reason[] {
  const { world } = asked;
  const setting = { ...asked, scope: scopeOf(world, from) };
  const matching = matchingRow(world, from);
  const rows = rowsOf(world, from);
  return rows.slice(0, last + 1).map(({ when }, index): Reason => {
    const condition = when && explainCondition(setting, when, rowSource(from, index, 'when'));
    const name = branchName(world, from, index);
    const line = { holds: condition?.holds ?? index === matching, isMoot: index > matching };
    if (condition) return { ...line, text: `${index + 1}. ${name}, when:`, parts: () => [condition] };
    const text = rows.length > 1 ? `${index + 1}. ${name}, otherwise` : `${name}, always`;
    return { ...line, text, source: rowSource(from, index) };
  });
}

function branchSummary(world: World, from: Table, index: number): string {
  if (from && !isOpen(world, from)) return `It leads from ${named(world, from)}, which is closed.`;
  const matching = matchingRow(world, from);
  if (matching < index) return `Row ${matching + 1} comes before it and holds. The first row that holds is taken.`;
  if (matching > index) return 'Its condition is not true.';
  const otherwise = index === 0 ? 'It is the only way on.' : 'No row before it holds.';
  const why = rowsOf(world, from)[index]?.when ? 'It is the first row whose condition is true.' : otherwise;
  return from && !isDone(world, from) ? `${why} It is taken once ${named(world, from)} is submitted.` : why;
}

export function explainBranch(asked: Asked, from: Table, index: number): Explanation | undefined {
  const { world } = asked;
  if (!rowsOf(world, from)[index]) return undefined;
  const origin: Reason[] =
    from && !isOpen(world, from)
      ? [{ text: `${named(world, from)} is open`, holds: false, topic: { kind: 'screen', id: from.id } }]
      : [];
  return {
    title: branchName(world, from, index),
    status: branchStatus(world, from, index),
    summary: branchSummary(world, from, index),
    source: rowSource(from, index),
    chapters: chaptersOf({ 'Its screen': origin, 'The rows, in order': rowReasons(asked, from, index) }),
  };
}

/** The screen on the visitor's way that keeps them from a closed one: the last open one that could lead there. */
function turningBefore(world: World, screen: ScreenInfo): ScreenInfo | undefined {
  const earlier = new Set(screen.before);
  for (const each of earlier) for (const before of each.before) earlier.add(before);
  const open = [...earlier].filter((each) => (screen.screen.main ? isReached : isOpen)(world, each));
  return open.sort((a, b) => a.order - b.order).at(-1);
}

function whyClosed(asked: Asked, screen: ScreenInfo): [summary: string, Record<string, Reason[]>] {
  const { world } = asked;
  if (world.store.fact('frozen'))
    return [`The visit has ended on ${named(world, furthestScreen(world))} without passing it.`, {}];
  const turning = turningBefore(world, screen);
  if (!turning) {
    if (screen.screen.main)
      return ['This visit began on a way that does not lead here.', { Start: rowReasons(asked, null) }];
    const leads = screen.before.map((from): Reason => ({
      text: `${named(world, from)} is open`,
      holds: false,
      topic: { kind: 'screen', id: from.id },
    }));
    const summary = screen.screen.openWhen ? 'Its condition is not true.' : 'No screen that leads to it is open.';
    return [summary, { 'Screens that lead to it': leads }];
  }
  const name = named(world, turning);
  const ways = { [`Where ${name} leads`]: rowReasons(asked, turning) };
  if (isDone(world, turning)) return [`${name} leads another way.`, ways];
  const step = required(world.outline.steps, turning.id);
  return [
    `${name} comes before it and is not complete.`,
    { [`To complete ${name}`]: completenessOf(asked, step), ...ways },
  ];
}

function whyOpen(asked: Asked, screen: ScreenInfo): [summary: string, Record<string, Reason[]>] {
  const { world } = asked;
  if (screen.id === world.store.fact('visit').start)
    return ['The visit began here.', { Start: world.program.start.length > 1 ? rowReasons(asked, null) : [] }];
  const from = screenBefore(world, screen);
  if (!from) return ['It is a side trip whose condition is true.', {}];
  const name = named(world, from);
  return [
    `${name} is complete and leads here.`,
    { [`Where ${name} leads`]: rowReasons(asked, from, matchingRow(world, from)) },
  ];
}

export function explainScreen(asked: Asked, screen: ScreenInfo): Explanation {
  const { world } = asked;
  const open = isOpen(world, screen);
  const { openWhen, next } = screen.screen;
  const setting = { ...asked, scope: world.places.screenScope(screen) };
  const others = {
    dialog: open ? 'An action has opened it.' : 'A dialog is open only from an “open” action until it is closed.',
    shell: 'It is drawn around every screen.',
  };
  const [summary, chapters] =
    screen.kind === 'screen' ? (open ? whyOpen : whyClosed)(asked, screen) : [others[screen.kind], {}];
  const canBeSubmitted = open && (screen.kind === 'dialog' || next.length > 0) && !world.store.fact('frozen');
  return {
    title: screenName(world, screen),
    status: screenStatus(world, screen),
    summary,
    source: screenSource(screen),
    chapters: chaptersOf({
      'Open as a side trip when': openWhen
        ? [explainCondition(setting, openWhen, screenSource(screen, 'openWhen'))]
        : [],
      ...chapters,
      'Complete when': canBeSubmitted ? completenessOf(asked, required(world.outline.steps, screen.id)) : [],
      [isDone(world, screen) ? 'Where it leads' : 'Where it would lead, as things stand']: open
        ? rowReasons(asked, screen)
        : [],
    }),
  };
}

import type * as Format from '../../../schemas/types.ts';
import { suggest } from '../../expression/index.ts';
import type { Path } from '../finding.ts';
import { type Model, report } from '../model/model.ts';
import type { ScreenNode } from '../model/nodes.ts';
import { topScope } from '../model/scope.ts';
import { TooLarge } from './expansion.ts';

const MAX_SCREENS = 10_000;

export function createScreen(
  id: string,
  path: Path,
  source: Format.Screen,
  kind: ScreenNode['kind'] = 'screen',
): ScreenNode {
  const flags = { isStart: false, isMain: false, isSideTrip: true };
  return { kind, id, path, source, order: MAX_SCREENS, ...flags, links: [], before: [], onward: 0n, routes: [] };
}

/** Whether `later` can come after `screen` on some way through `next`. */
export function leadsTo(screen: ScreenNode, later: ScreenNode): boolean {
  return screen !== later && ((screen.onward >> BigInt(later.order)) & 1n) === 1n;
}

/** Fills `model.screens`: linked, and in the program's order. */
export function resolveFlow(model: Model): void {
  const written = Object.entries(model.journey.screens ?? {});
  if (written.length > MAX_SCREENS) {
    throw new TooLarge(['screens'], `A journey may have at most ${MAX_SCREENS.toLocaleString('en')} screens.`);
  }
  const screens = new Map(written.map(([id, source]) => [id, createScreen(id, ['screens', id], source)]));

  function find(id: string, path: Path, subject: string): ScreenNode | undefined {
    const screen = screens.get(id);
    if (screen) return screen;
    model.brokenLinks.push(id);
    const message = `${subject} unknown screen "${id}".${suggest(id, screens.keys())}`;
    if (!model.gaps.mayDefine(id)) report(topScope(model), 'unknown-name', { path }, message);
    return undefined;
  }

  const starts = targetsOf(model.journey.start, ['start']).flatMap(
    ({ id, path }) => find(id, path, 'The journey starts at') ?? [],
  );
  for (const screen of screens.values()) {
    for (const { id, path, row } of targetsOf(screen.source.next, [...screen.path, 'next'])) {
      const to = find(id, path, `Screen "${screen.id}" leads to`);
      if (!to) continue;
      if (to.before.at(-1) !== screen) to.before.push(screen);
      screen.links.push({ to, path, row });
    }
  }

  const seen = new Set<ScreenNode>();
  const main = inOrder(starts, seen);
  for (const screen of starts) screen.isStart = true;
  for (const screen of main) Object.assign(screen, { isMain: true, isSideTrip: screen.source.openWhen !== undefined });
  // The last are searched first, which keeps each side trip next to the screens that follow it.
  const all = [...screens.values()];
  const ordered = [...main, ...inOrder([...all, ...all.filter(({ before }) => before.length === 0)], seen)];
  for (const [order, screen] of ordered.entries()) {
    screen.order = order;
    model.screens.set(screen.id, screen);
  }
  for (const screen of ordered.toReversed()) {
    screen.onward = screen.links.reduce((bits, { to }) => bits | to.onward, 1n << BigInt(screen.order));
  }
}

function targetsOf(
  table: Format.Journey['start'] | Format.Screen['next'],
  path: Path,
): { id: string; path: Path; row: number }[] {
  if (typeof table === 'string') return [{ id: table, path, row: 0 }];
  return (table ?? []).flatMap((each, row) => ('go' in each ? [{ id: each.go, path: [...path, row, 'go'], row }] : []));
}

/** The unseen screens that the roots lead to, each after all that lead to it, and otherwise as they are written. */
function inOrder(roots: ScreenNode[], seen: Set<ScreenNode>): ScreenNode[] {
  const finished: ScreenNode[] = [];
  const stack: { screen?: ScreenNode; waiting: ScreenNode[] }[] = [{ waiting: [...roots] }];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const screen = top.waiting.pop();
    if (!screen) {
      if (top.screen) finished.push(top.screen);
      stack.pop();
    } else if (!seen.has(screen)) {
      seen.add(screen);
      stack.push({ screen, waiting: screen.links.map(({ to }) => to) });
    }
  }
  return finished.reverse();
}

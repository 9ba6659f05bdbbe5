import { normalPath } from '../../runtime/program/outline.ts';
import type { Program, Route, Screen } from '../../runtime/program/program.ts';
import { code, listed, sentence } from '../markdown.ts';
import type { Comparison } from '../match/compare.ts';
import { areExclusive } from '../match/exclusive.ts';
import type { Pair } from '../match/pairing.ts';
import type { Hazard } from './hazard.ts';
import { meaningOf } from './meaning.ts';

const ELSEWHERE = 'taken to the first screen that they have yet to complete';

/** Each row with those before it that could be taken instead, so that an order which makes no difference makes none here. */
function routesOf({ next }: Screen, program: Program): string {
  const goal = (route: Route): string | false => 'go' in route && route.go;
  const rows = next.map((route, at) => {
    const rivals = next
      .slice(0, at)
      .filter((other) => goal(other) !== goal(route) && !areExclusive(other.when, route.when));
    return JSON.stringify([
      meaningOf(route.when, program),
      goal(route),
      rivals.map(({ when }) => meaningOf(when, program)).sort(),
    ]);
  });
  return rows.sort().join();
}

export function startHazards({ before, after }: Comparison): Hazard[] {
  const starts = after.program.start.map(({ go }) => go);
  const gone = new Set(before.program.start.map(({ go }) => go).filter((id) => !starts.includes(id)));
  const home = code(starts.at(-1) ?? '');
  const moved = Array.from(gone, (step): Hazard => {
    const text = `visits that began at screen ${code(step)} now begin at ${home}, and visitors are ${ELSEWHERE}`;
    return { kind: 'sent-back', step, text: sentence(text) };
  });
  if (!after.program.startAfresh || before.program.startAfresh) return moved;
  const text = `visitors who come to screen ${home} by a link or the address bar now begin again, with no answers`;
  return [...moved, { kind: 'visit-lost', text: sentence(text) }];
}

/** The screen that a path leads to: its own, else one with that alias, else the one that takes every unknown path. */
function screenAt(path: string, { screens }: Program): Screen | undefined {
  const withAlias = (wanted: string): Screen | undefined =>
    screens.find(({ aliases = [] }) => aliases.some((alias) => normalPath(alias) === normalPath(wanted)));
  return screens.find((each) => normalPath(each.path) === normalPath(path)) ?? withAlias(path) ?? withAlias('/*');
}

function rerouted(was: Screen, is: Screen, { before, after, screens }: Comparison): string | undefined {
  if (was.next.length === 0 || routesOf(was, before.program) === routesOf(is, after.program)) return undefined;
  const targets = is.next.flatMap((route) => ('go' in route ? route.go : []));
  const added = after.program.screens.filter(
    (screen) => targets.includes(screen.step) && !screens.beforeOf.has(screen),
  );
  const such = added.length === 0 ? '' : `, such as the new ${listed(added.map(({ step }) => code(step)))}`;
  return `visitors who are past screen ${code(is.step)} follow its new branches, and are sent back to any screen on that way that they have not completed${such}`;
}

export function screenHazards({ before: was, after: is }: Pair<Screen>, comparison: Comparison): Hazard[] {
  if (!was) return [];
  const { before, after } = comparison;
  const { step } = was;
  const name = `screen ${code(step)}`;
  const heir = screenAt(was.path, after.program);
  const hasMoved = heir !== is;
  const fate = heir ? `taken to ${code(heir.step)}, which now has that path, if it is open to them` : ELSEWHERE;
  const mayClose =
    is && was.openWhen && meaningOf(was.openWhen, before.program) !== meaningOf(is.openWhen, after.program);
  const hazards: [Hazard['kind'], string | false | undefined][] = [
    [
      'visit-lost',
      was.final && (is?.step !== step || !is.final) && `visits that ended on ${name} begin again, with no answers`,
    ],
    ['redirected', !is && !was.final && `visitors who are on the removed ${name} are ${fate}`],
    [
      'redirected',
      is && hasMoved && !was.final && `visitors who reload ${name} at its old path, ${code(was.path)}, are ${fate}`,
    ],
    [
      'redirected',
      mayClose && `visitors on the side trip ${code(step)} are taken off it if it is no longer open to them`,
    ],
    ['redirected', is?.final && !was.final && `visitors who have reached ${name} can no longer go back from it, or on`],
    ['sent-back', is && rerouted(was, is, comparison)],
  ];
  return hazards.flatMap(([kind, text]) => (text ? { kind, step, text: sentence(text) } : []));
}

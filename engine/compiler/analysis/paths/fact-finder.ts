import { append } from '../../model/model.ts';
import type { FieldNode, ScreenNode, Slot } from '../../model/nodes.ts';
import type { Scope } from '../../model/scope.ts';
import { type Atom, atomsOf, type Formula } from '../formulas.ts';
import { type Analyses, factsAbout } from './term-facts.ts';
import { isVague } from './terms.ts';

const MAX_ROUTES = 20;
const MAX_LANDMARKS = 10;

type Arrival = Analyses['arrivals'][number];

interface FactFinder {
  /** What is known at a place about the first `limit` terms that some formulas lead to, and whether that is all. */
  factsFor: (
    formulas: Formula[],
    scope: Scope,
    limit: number,
    isTrusting: boolean,
  ) => { facts: Formula[]; terms: number; isWhole: boolean };
  /** What the last few forks on the way to a screen tell. */
  routesTo: (screen: ScreenNode | undefined, count: number) => Formula[];
}

export function factFinderOf(analyses: Analyses): FactFinder {
  const { readsIn, slotOf, shown, liesBehind, landmarksOf } = analyses;
  const slotsIn = (atom: Atom): Slot[] => readsIn(atom).flatMap((read) => slotOf(read) ?? []);
  const askedIn = (atom: Atom): FieldNode[] => slotsIn(atom).flatMap(({ fields }) => fields.slice(0, 1));

  // A route that needs an answer also tells that its screen was passed, and that its field was shown.
  const toldBy = (atom: Atom): unknown[] => [
    atom.term,
    ...slotsIn(atom),
    ...askedIn(atom).flatMap((field) => [field.screen, ...atomsOf(shown(field)).flatMap(slotsIn)]),
  ];
  const forks = analyses.arrivals.filter(([, way]) => way !== true);
  const index = new Map<unknown, Arrival[]>();
  for (const fork of forks) for (const key of new Set(atomsOf(fork[1]).flatMap(toldBy))) append(index, key, fork);

  /** The last of these that a visit must have passed on its way to `reader`, nearest first. */
  function passed(arrivals: readonly Arrival[], reader: ScreenNode, count: number): Formula[] {
    const found: Formula[] = [];
    let end = 0;
    for (let high = arrivals.length; end < high;) {
      const middle = (end + high) >> 1;
      if ((arrivals[middle]?.[0].order ?? 0) <= reader.order) end = middle + 1;
      else high = middle;
    }
    for (let at = end - 1; at >= 0 && found.length < count; at--) {
      const arrival = arrivals[at];
      if (arrival && liesBehind(reader, arrival[0])) found.push(arrival[1]);
    }
    return found;
  }

  function routesAbout(atom: Atom, reader: ScreenNode): Formula[] {
    const avoidable = askedIn(atom).flatMap(({ screen }) => (liesBehind(reader, screen) ? [] : [screen]));
    const keys = [atom.term, ...slotsIn(atom), ...avoidable];
    return [...new Set(keys.flatMap((key) => passed(index.get(key) ?? [], reader, MAX_ROUTES + 1)))];
  }

  return {
    routesTo: (screen, count) => (screen ? passed(forks, screen, count) : []),
    factsFor(formulas, scope, limit, isTrusting) {
      const waiting = formulas.flatMap(atomsOf);
      const landmarks = waiting.flatMap(readsIn).flatMap(landmarksOf).slice(0, MAX_LANDMARKS);
      const view = { scope, landmarks, constants: waiting.map(({ value }) => value), isTrusting };
      const facts = new Set<Formula>();
      const seen = new Set<string>();
      let isWhole = true;
      for (const atom of waiting) {
        if (seen.has(atom.term)) continue;
        if (seen.size === limit) return { facts: [...facts], terms: limit, isWhole: false };
        seen.add(atom.term);
        const routes = scope.screen ? routesAbout(atom, scope.screen) : [];
        const isCrowded = routes.length > MAX_ROUTES;
        isWhole &&= !isVague(atom) && !isCrowded;
        for (const fact of [...factsAbout(atom, analyses, view), ...(isCrowded ? routes.slice(0, 2) : routes)]) {
          if (facts.has(fact)) continue;
          facts.add(fact);
          for (const each of atomsOf(fact)) waiting.push(each);
        }
      }
      return { facts: [...facts], terms: seen.size, isWhole };
    },
  };
}

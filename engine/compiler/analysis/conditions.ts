import type { Model } from '../model/model.ts';
import type { BlockNode, FieldNode, ScreenNode } from '../model/nodes.ts';
import type { Site } from '../model/scope.ts';
import { leadsTo } from '../resolve/flow.ts';
import { type Formula, formulasOver } from './formulas.ts';
import { canAllHold } from './satisfy.ts';

/** A row is compared with this many before it, which keeps a long table's cost in step with its length. */
export const ROWS_COMPARED = 100;

/** Gives a `when` as logic: `true` when there is none. */
export function conditionsOf({ values }: Model): (when: Site | undefined) => Formula {
  const formulaOf = formulasOver((id) => values.get(id)?.expr);
  return (when) => (when ? formulaOf(when.expr) : true);
}

/** What holds whenever a screen is open, as a chain that screens share as far as their ways agree. */
interface Guard {
  formula: Formula;
  before: Guard | undefined;
  length: number;
}

function shared(a: Guard | undefined, b: Guard | undefined): Guard | undefined {
  let [first, second] = [a, b];
  while (first && second && first !== second) {
    if (first.length > second.length) first = first.before;
    else second = second.before;
  }
  return second && first;
}

function guardsOf(model: Model, formulaOf: (when: Site | undefined) => Formula): Map<ScreenNode, Guard | undefined> {
  const guards = new Map<ScreenNode, Guard | undefined>();
  const extend = (before: Guard | undefined, formula: Formula): Guard => ({
    formula,
    before,
    length: (before?.length ?? 0) + 1,
  });

  function arriving(from: ScreenNode, screen: ScreenNode): Guard | undefined {
    if (from.routes.length < 2) return guards.get(from);
    const ways = from.links
      .filter(({ to }) => to === screen)
      .map(({ row }): Formula => {
        const passed = from.routes
          .slice(Math.max(0, row - ROWS_COMPARED), row)
          .map(({ when }) => ({ not: formulaOf(when) }));
        return { all: [formulaOf(from.routes[row]?.when), ...passed] };
      });
    return extend(guards.get(from), ways.length === 1 ? { all: ways } : { any: ways });
  }

  for (const screen of model.screens.values()) {
    const ways = screen.before.filter((from) => from.isMain === screen.isMain).map((from) => arriving(from, screen));
    if (screen.isStart) ways.push(undefined);
    if (screen.openWhen) ways.push(extend(undefined, formulaOf(screen.openWhen)));
    guards.set(screen, ways.reduce(shared, ways[0]));
  }
  return guards;
}

/** Says whether two fields may be live at once. It says `false` only when it can prove it. */
export function liveTogether(model: Model): (a: FieldNode, b: FieldNode) => boolean {
  const formulaOf = conditionsOf(model);
  let guards: Map<ScreenNode, Guard | undefined> | undefined;

  function formulasOf({ block, screen }: FieldNode): Formula[] | undefined {
    const formulas: Formula[] = [];
    for (let at: BlockNode | undefined = block; at; at = at.parent) {
      if (at.when?.isFaulty || model.gaps.touches(at.path)) return undefined;
      formulas.push(formulaOf(at.when));
    }
    guards ??= guardsOf(model, formulaOf);
    for (let guard = guards.get(screen); guard; guard = guard.before) formulas.push(guard.formula);
    return formulas;
  }

  return (a, b) => {
    const [one, other] = [a.screen, b.screen];
    const areOnOneWay = one === other || leadsTo(one, other) || leadsTo(other, one);
    if (!areOnOneWay && ((!one.isSideTrip && !other.isSideTrip) || model.brokenLinks.length > 0)) return false;
    const [first, second] = [formulasOf(a), formulasOf(b)];
    return first !== undefined && second !== undefined && canAllHold([...first, ...second]);
  };
}

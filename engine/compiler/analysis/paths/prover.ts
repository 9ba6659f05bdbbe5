import type { Expr, Read } from '../../../expression/ast.ts';
import type { Model } from '../../model/model.ts';
import type { Scope } from '../../model/scope.ts';
import { ROWS_COMPARED } from '../conditions.ts';
import { type Formula, mapAtoms } from '../formulas.ts';
import { canAllHold, satisfiable } from '../satisfy.ts';
import { factFinderOf } from './fact-finder.ts';
import { fieldFactsOf } from './field-facts.ts';
import { progressOf } from './progress.ts';
import type { Analyses } from './term-facts.ts';
import { termsOf } from './terms.ts';
import { translatorOf } from './translate.ts';
import { waysOf } from './ways.ts';

// Each question takes in only the facts nearest to it, so that its cost does not grow with the journey.
const NEAR_TERMS = 12;
const MAX_TERMS = 30;
const NEAR_ROUTES = 4;

/** What a condition is sure to give, and the least that makes it so. */
export interface Verdict {
  outcome: boolean;
  because: 'itself' | 'guards' | 'fields' | 'way';
}

/** Answers questions about one place in a journey that has no errors. It says nothing where it is not sure. */
export interface Prover extends Analyses {
  verdictOn: (condition: Expr, scope: Scope) => Verdict | undefined;
  /** The conditions that have come out one way wherever the place is reached. */
  guardsOf: (scope: Scope) => Formula[];
  /** Whether some visit is likely to be at the place while all of the formulas hold. */
  mayHappen: (formulas: Formula[], scope: Scope) => boolean;
}

const provers = new WeakMap<Model, Prover>();

export function proverOf(model: Model): Prover {
  const prover = provers.get(model) ?? createProver(model);
  provers.set(model, prover);
  return prover;
}

function analysesOf(model: Model): Analyses {
  const terms = termsOf(model);
  const translator = translatorOf(model, terms);
  const ways = waysOf(model, translator);
  return { ...terms, ...translator, ...ways, ...fieldFactsOf(model, translator), ...progressOf(model, terms, ways) };
}

function createProver(model: Model): Prover {
  const analyses = analysesOf(model);
  const { formulaIn, formulaOf, conditionsAround, readsIn, liesBehind } = analyses;

  const { factsFor, routesTo } = factFinderOf(analyses);
  const trips = analyses.arrivals.filter(([screen]) => !screen.isMain && screen.openWhen);
  const changesAnswers = model.actions.some(
    ({ source }) => !('set' in source ? source.set : 'clear' in source ? source.clear : 'vars.').startsWith('vars.'),
  );

  function guardsOf({ block, given, screen }: Scope): Formula[] {
    const guards = conditionsAround(block).map(formulaOf);
    for (let at = given, left = ROWS_COMPARED; at && left > 0; at = at.before, left--)
      guards.push(at.holds ? formulaOf(at.when) : { not: formulaOf(at.when) });
    const opening = screen?.isSideTrip ? trips.filter(([trip]) => liesBehind(screen, trip)) : [];
    return [...guards, ...opening.map(([, arrival]) => arrival)];
  }

  /** Actions change things as they go, and a final screen stays open whatever changes, so no two reads need agree. */
  function momentary(formula: Formula, moment: number, { isActing, screen, locals }: Scope): Formula {
    if (!isActing && !screen?.source.final) return formula;
    const isSteady = ({ from }: Read): boolean =>
      from === 'config' || (from === 'answers' && !(isActing && (changesAnswers || locals.previous)));
    return mapAtoms(formula, (atom) =>
      readsIn(atom).every(isSteady) ? atom : { term: `${atom.term} at ${moment}`, is: atom.is, value: atom.value },
    );
  }

  function verdictOn(condition: Expr, scope: Scope): Verdict | undefined {
    const asked = momentary(formulaIn(condition, scope), -1, scope);
    const guards = guardsOf(scope).map((guard, moment) => momentary(guard, moment, scope));
    const known = [...guards, ...factsFor([asked, ...guards], scope, NEAR_TERMS, false).facts];
    const [canFail, canHold] = [canAllHold([{ not: asked }, ...known]), canAllHold([asked, ...known])];
    if (canFail === canHold) return undefined;
    const followsFrom = (facts: Formula[]): boolean => !canAllHold([canHold ? { not: asked } : asked, ...facts]);
    const anywhere = { ...scope, screen: undefined, block: undefined };
    const because = followsFrom([])
      ? 'itself'
      : followsFrom(guards)
        ? 'guards'
        : followsFrom([...guards, ...factsFor([asked, ...guards], anywhere, NEAR_TERMS, false).facts])
          ? 'fields'
          : 'way';
    return { outcome: canHold, because };
  }

  function mayHappen(formulas: Formula[], scope: Scope): boolean {
    const guarded = [...formulas, ...guardsOf(scope)];
    const withFacts = (asked: Formula[], terms: number): Formula[] => [
      ...asked,
      ...factsFor(asked, scope, terms, true).facts,
    ];
    if (!canAllHold(withFacts(guarded, NEAR_TERMS))) return false;
    const { isWhole, terms } = factsFor(formulas, scope, MAX_TERMS, true);
    if (!isWhole || satisfiable(withFacts(guarded, terms + NEAR_TERMS)) !== true) return false;
    // A route can tell of an answer by a longer chain than any index holds, so the nearest are always tried.
    const routes = routesTo(scope.screen, NEAR_ROUTES);
    return routes.length === 0 || canAllHold(withFacts([...guarded, ...routes], terms + NEAR_TERMS + routes.length));
  }

  return { ...analyses, verdictOn, guardsOf, mayHappen };
}

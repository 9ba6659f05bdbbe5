import type { Json } from '../../expression/json.ts';
import type { Formula } from './formula.ts';

/** A test, and the outcome that is wanted of it. */
type Atom = readonly [Formula, boolean];

/** How many tests at least must change for a condition to come out as wanted, and where those are that might help. */
export interface Shortfall {
  cost: number;
  atom?: Atom;
  parts?: readonly Shortfall[];
}

export const NEVER = 1e6;
const NONE: Shortfall = { cost: 0 };

const both = (a: Shortfall, b: Shortfall): Shortfall => ({ cost: a.cost + b.cost, parts: [a, b] });

function either(a: Shortfall, b: Shortfall): Shortfall {
  const cost = Math.min(a.cost, b.cost);
  return cost === 0 ? NONE : { cost, parts: [a, b].filter((each) => each.cost < NEVER) };
}

/** Formulas share their parts, so each is weighed once. */
export function weigher(valueOf: (formula: Formula) => Json): (formula: Formula, wanted: boolean) => Shortfall {
  const [toHold, toFail] = [new Map<Formula, Shortfall>(), new Map<Formula, Shortfall>()];
  function weigh(formula: Formula, wanted: boolean): Shortfall {
    const known = wanted ? toHold : toFail;
    const shortfall = known.get(formula) ?? weighAfresh(formula, wanted);
    known.set(formula, shortfall);
    return shortfall;
  }
  function weighAfresh(formula: Formula, wanted: boolean): Shortfall {
    switch (formula.op) {
      case 'not':
        return weigh(formula.of, !wanted);
      case '&&':
      case '||': {
        const left = weigh(formula.left, wanted);
        if ((formula.op === '&&') === wanted) return both(left, weigh(formula.right, wanted));
        return left.cost === 0 ? NONE : either(left, weigh(formula.right, wanted));
      }
      case 'if':
        return either(
          both(weigh(formula.test, true), weigh(formula.then, wanted)),
          both(weigh(formula.test, false), weigh(formula.else, wanted)),
        );
      default:
        if ((valueOf(formula) === true) === wanted) return NONE;
        return formula.op === 'literal' ? { cost: NEVER } : { cost: 1, atom: [formula, wanted] };
    }
  }
  return weigh;
}

/** The tests that might help, each once. */
export function atomsOf(shortfall: Shortfall): Atom[] {
  const seen = new Set<Shortfall>();
  const within = (each: Shortfall): Atom[] => {
    if (each.cost === 0 || seen.has(each)) return [];
    seen.add(each);
    return each.atom ? [each.atom] : (each.parts ?? []).flatMap(within);
  };
  return within(shortfall);
}

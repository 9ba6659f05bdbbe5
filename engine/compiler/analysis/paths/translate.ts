import type { Expr } from '../../../expression/ast.ts';
import type { Model } from '../../model/model.ts';
import type { BlockNode, FieldNode, ScreenNode } from '../../model/nodes.ts';
import type { Scope, Site } from '../../model/scope.ts';
import { type Atom, type Formula, formulasOver, mapAtoms } from '../formulas.ts';
import { compared, readOf, type Terms, vague } from './terms.ts';

/** Conditions as logic, written so that one term means one thing wherever it stands. */
export interface Translator {
  /** An expression that is written in `scope`. */
  formulaIn: (expr: Expr, scope: Scope | undefined) => Formula;
  /** `true` when there is no condition. */
  formulaOf: (when: Site | undefined) => Formula;
  /** As `formulaOf`, for use on other screens than the condition's own. */
  lasting: (when: Site | undefined) => Formula;
  /** The `when` of a block and of each block around it. */
  conditionsAround: (block: BlockNode | undefined) => Site[];
}

/** `value.a.b` as the read of the field whose answer `value` is. */
function asAnswer(expr: Expr, field: FieldNode, inside: string[] = []): Expr | undefined {
  if (expr.op === 'local') return expr.name === 'value' ? readOf(field, ...inside) : undefined;
  const key = expr.op === 'get' && expr.key.op === 'literal' ? expr.key.value : undefined;
  return expr.op === 'get' && typeof key === 'string' ? asAnswer(expr.of, field, [key, ...inside]) : undefined;
}

export function translatorOf(model: Model, { readsIn, slotOf }: Terms): Translator {
  const translate = formulasOver((id) => model.values.get(id)?.expr);
  const scopes = new Map(model.conditions.map(({ site, scope }) => [site, scope]));
  const serials = new Map<unknown, number>();

  /** An inner list's `item` and `index` hide an outer one's, and each call has its own `reply`. */
  function withLocals(atom: Atom, { locals, base }: Scope): Atom {
    if (!atom.term.includes('"op":"local"')) return atom;
    const field = locals.value?.answerOf;
    const [expr, other] = atom.of ?? [];
    const answer = field && expr && !other ? asAnswer(expr, field) : undefined;
    if (answer) return compared(answer, atom.is, atom.value);
    const owner = locals.reply ?? locals.item ?? locals.value ?? base.repeat;
    const serial = serials.get(owner) ?? serials.size;
    serials.set(owner, serial);
    return { ...atom, term: `${atom.term} ${serial}` };
  }

  /** A group, and a name that a later screen asks too, hold less on this screen than they will. */
  function growsAfter(atom: Atom, screen: ScreenNode): boolean {
    return readsIn(atom).some((read) => {
      const slot = slotOf(read);
      if (!slot || slot.fields.length === 1) return false;
      return slot.fields.length === 0 || slot.fields.some((field) => field.screen.order > screen.order);
    });
  }

  const formulaIn: Translator['formulaIn'] = (expr, scope) =>
    scope ? mapAtoms(translate(expr), (atom) => withLocals(atom, scope)) : translate(expr);
  const formulaOf: Translator['formulaOf'] = (when) => (when ? formulaIn(when.expr, scopes.get(when)) : true);

  return {
    formulaIn,
    formulaOf,
    lasting(when) {
      const screen = when && scopes.get(when)?.screen;
      return mapAtoms(formulaOf(when), (atom) =>
        screen && growsAfter(atom, screen) ? vague(JSON.stringify([screen.id, atom.term, atom.is, atom.value])) : atom,
      );
    },
    conditionsAround(block) {
      const conditions: Site[] = [];
      for (let at = block; at; at = at.parent) if (at.when) conditions.push(at.when);
      return conditions;
    },
  };
}

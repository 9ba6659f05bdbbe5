import type { Expr } from '../../../expression/ast.ts';
import type { Json } from '../../../expression/json.ts';
import type { FieldNode, Slot } from '../../model/nodes.ts';
import type { Scope } from '../../model/scope.ts';
import type { Atom, Formula } from '../formulas.ts';
import { always, type FieldFacts } from './field-facts.ts';
import type { Landmark, Progress } from './progress.ts';
import { compared, implies, isAnswered, isNull, readOf, readsNull, type Terms, vague } from './terms.ts';
import type { Translator } from './translate.ts';
import type { Ways } from './ways.ts';

/** The most rows of a value's table, and fields of a group or a name, that are looked into. */
const MAX_PARTS = 20;

export interface Analyses extends Terms, Translator, Ways, FieldFacts, Progress {}

/** The place that a question is asked about. */
export interface Viewpoint {
  scope: Scope;
  landmarks: readonly Landmark[];
  /** The constants that the question compares with. */
  constants: readonly Json[];
  /** Whether to assume what is only likely: that a condition which reads an answer is there to guard it. */
  isTrusting: boolean;
}

/** What is known of an atom's term, wherever the atom stands. */
export function factsAbout(atom: Atom, analyses: Analyses, view: Viewpoint): Formula[] {
  const [expr, other] = atom.of ?? [];
  if (!expr) return [];
  const slot = other ? undefined : analyses.slotOf(expr);
  if (!slot) {
    const own = other || atom.term !== JSON.stringify(expr) ? [] : computedFacts(expr, analyses);
    return view.isTrusting ? [...own, guardedBy(atom, analyses)] : own;
  }
  const [field] = slot.fields;
  if (!field) return groupFacts(expr, slot, analyses);
  const read = readOf(field);
  const main = readsNull(field) || field.source.type === 'checkbox' ? read : readOf(field, 'length');
  if (atom.term === JSON.stringify(main))
    return [...answerFacts(field, slot.fields, analyses, view), ...ruleFacts(slot, analyses, view)];
  if (atom.term === JSON.stringify(read)) return [always(field)];
  return readsNull(field) ? [implies(isNull(read), isNull(expr))] : [];
}

function answerFacts(first: FieldNode, fields: FieldNode[], analyses: Analyses, view: Viewpoint): Formula[] {
  const { scope, landmarks, constants, isTrusting } = view;
  if (
    fields.length > MAX_PARTS ||
    fields.some((field) => always(field) !== true && field.source.type !== first.source.type)
  )
    return [vague(first.id)];
  const sources = fields.map((field): Formula => {
    const isOpen = scope.screen && !field.screen.isSideTrip ? analyses.cameThrough(field.screen, scope.screen) : true;
    return { all: [isOpen ?? true, analyses.shown(field), analyses.live(field)] };
  });
  const checked = fields.map((field): Formula => {
    const limits = analyses.withinLimits(field, constants);
    if (field === scope.judged) return { all: [!readsNull(field) || isAnswered(field), limits] };
    const settled = analyses.settled(field, scope, landmarks);
    const isFilledIn = isTrusting && field.screen === scope.screen && (field.constants.default ?? null) !== null;
    if (isFilledIn) return implies(analyses.shown(field), isAnswered(field));
    // A sensitive answer is wiped once it has been sent.
    if (settled === false || (field.isSensitive && !isTrusting)) return true;
    return implies({ all: [settled, analyses.shown(field)] }, { all: [limits, analyses.obeysRules(field)] });
  });
  return [always(first), implies(isAnswered(first), { any: sources }), ...checked];
}

/** Another field's rule, or a step's, may demand this answer. */
function ruleFacts(slot: Slot, analyses: Analyses, { scope, landmarks }: Viewpoint): Formula[] {
  const { judgesOf, stepRulesOn, settled, shown, obeysRules } = analyses;
  const ofFields = judgesOf(slot)
    .slice(0, MAX_PARTS)
    .map((judge) => implies({ all: [settled(judge, scope, landmarks), shown(judge)] }, obeysRules(judge)));
  const ofSteps = stepRulesOn(slot)
    .slice(0, MAX_PARTS)
    .map(({ step, holds }) => implies(settled(step, scope, landmarks), holds));
  return [...ofFields, ...ofSteps];
}

/** A group is `null` unless one of its fields is shown. */
function groupFacts(expr: Expr, { under, fullName }: Slot, { shown }: Analyses): Formula[] {
  const fields = under.size > MAX_PARTS ? [] : [...under.values()].flat();
  if (fullName === '' || fields.length === 0 || fields.length > MAX_PARTS) return [];
  return [{ any: [isNull(expr), ...fields.map((field) => (readsNull(field) ? isAnswered(field) : shown(field)))] }];
}

/** Ties `a ?? b`, `a ? b : c` and a value's table to their parts. */
function computedFacts(expr: Expr, { definitionOf, formulaIn }: Analyses): Formula[] {
  const gives = (part: Expr): Formula => part.op !== 'literal' || compared(expr, '==', part.value);
  let rest = definitionOf(expr) ?? expr;
  if (rest.op === '??') {
    const isMissing = isNull(rest.left);
    return [implies(isMissing, gives(rest.right)), { any: [isMissing, { not: isNull(expr) }] }];
  }
  const facts: Formula[] = [];
  const earlier: Formula[] = [];
  for (; rest.op === 'if' && earlier.length < MAX_PARTS; rest = rest.else) {
    const test = formulaIn(rest.test, undefined);
    facts.push({ any: [...earlier, { not: test }, gives(rest.then)] });
    earlier.push(test);
  }
  return earlier.length === 0 ? [] : [...facts, { any: [...earlier, gives(rest)] }];
}

/** That a sum, a method or the like which gives something has been given the answers that it reads. */
function guardedBy(atom: Atom, { readsIn, slotOf, definitionOf }: Analyses): Formula {
  const [expr, other] = atom.of ?? [];
  const { op } = (expr && definitionOf(expr)) ?? expr ?? {};
  const fields = readsIn(atom).flatMap((read) => slotOf(read)?.fields.slice(0, 1).filter(readsNull) ?? []);
  if (fields.length === 0 || (op === 'if' && !other)) return true;
  const fallback = expr?.op === '??' && expr.right.op === 'literal' ? [expr.right.value] : [];
  const nothing = [null, false, ...fallback].map((value): Formula => ({ ...atom, is: '==', value }));
  return { any: [...nothing, { all: fields.map(isAnswered) }] };
}

import { atom, call, constant, NOTHING, templateOf, type Term, Unsayable } from '../terms.ts';
import { either } from './arithmetic.ts';
import { asRead } from './loose.ts';
import { filled, type Question, type Scope } from './model.ts';
import { translate } from './translate.ts';
import { assignmentOf, targetOf } from './trigger-parts.ts';

function formulaOf(question: Question, outer: Scope): Term {
  const { source, initial, given, type } = question;
  if (outer.open?.includes(question)) throw new Unsayable(`${JSON.stringify(given)} is worked out from itself.`);
  const scope: Scope = {
    ...outer,
    owner: question,
    columns: undefined,
    item: undefined,
    open: [...(outer.open ?? []), question],
  };
  let term = NOTHING;
  if (type !== 'variable') {
    const expression =
      filled(source, 'expression') ?? filled(source, 'setValueExpression') ?? filled(source, 'defaultValueExpression');
    const fixed = expression ? null : ((initial ?? source.get('defaultValue'))?.value() ?? null);
    term = translate(expression, scope) ?? constant(asRead(fixed));
    const places = source.get('precision')?.number() ?? -1;
    if (places >= 0 && term.kind === 'number') term = call('round', [term, constant(places)], 'number');
  }
  const setters = question.repeat
    ? []
    : outer.survey.triggers.filter((trigger) => targetOf(trigger) === given.toLowerCase());
  for (const trigger of setters) {
    const assignment = assignmentOf(trigger, scope);
    if (assignment) term = either(assignment.when, assignment.to, term);
  }
  return term;
}

/**
 * A calculation is written once under `values`. It is written out in place where it belongs to a row, or where some
 * of what it reads has not been asked yet.
 */
export function computedTerm(question: Question, base: string, scope: Scope): Term {
  const { survey } = scope;
  if (question.repeat) return formulaOf(question, { ...scope, row: base });
  let written = survey.written.get(question);
  if (!written) {
    const reads = new Set<Question>();
    const formula = formulaOf(question, { survey, page: Infinity, reads, open: scope.open, at: question.source });
    written = { term: formula, reads };
    if (formula.kind !== 'nothing') {
      const id = survey.valueNames.claim(question.name.replaceAll('.', ' '), 'value');
      const template = templateOf(formula);
      survey.draft.values[id] = formula.value === undefined ? template : { value: template };
      const origin = filled(
        question.source,
        'expression',
        'setValueExpression',
        'defaultValueExpression',
        'defaultValue',
      );
      survey.draft.entryFrom(origin ?? question.source, survey.draft.values, id);
      const { kind, nullable, options, isWords, value } = formula;
      // A fixed value is there to be changed, so nothing is worked out from it in advance.
      written.term = atom(`values.${id}`, kind, {
        nullable,
        isWords,
        options: value === undefined || kind === 'list' ? options : undefined,
      });
    }
    survey.written.set(question, written);
  }
  if ([...written.reads].some(({ page }) => page > scope.page)) return formulaOf(question, { ...scope, at: undefined });
  for (const read of written.reads) scope.reads?.add(read);
  return written.term;
}

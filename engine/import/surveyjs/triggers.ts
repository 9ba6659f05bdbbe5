import type { Drafted } from '../draft.ts';
import { whenOf } from '../logic.ts';
import type { Source } from '../source.ts';
import { templateOf, type Term } from '../terms.ts';
import { asAnswer } from './coerce.ts';
import { enter, type Site } from './declare.ts';
import { filled, type Question, type Scope, type Survey } from './model.ts';
import { resolve, termOf } from './references.ts';
import { attempt, conditionFrom, translate } from './translate.ts';
import { assignmentOf, firingOf, targetOf, triggerTypeOf } from './trigger-parts.ts';

type Assign = (scope: Scope) => { when: Term; to: Term | undefined } | undefined;

const isField = ({ block, shape }: Question): boolean => block !== undefined && shape !== 'grid';

/** A name that only triggers set is a value. */
export function declareVariables(site: Site): void {
  for (const trigger of site.survey.triggers) {
    const target = targetOf(trigger);
    if (target === undefined || site.directory.has(target) || /[.[]/.test(target)) continue;
    enter(site, trigger, trigger.get('setToName')?.text() ?? target, { type: 'variable', shape: 'computed' });
  }
}

/** Runs an assignment when the visitor changes any answer that `watch` reads. A `to` that is `undefined` resets. */
function onEachChange(
  source: Source,
  target: Question,
  survey: Survey,
  watch: (scope: Scope) => unknown,
  assign: Assign,
): void {
  const reads = new Set<Question>();
  watch({ survey, page: Infinity, reads, at: source });
  const watched = [...reads].filter((read) => isField(read) && read !== target);
  if (target.repeat || watched.length === 0)
    return source.omit('A journey can set only an answer outside any rows, and only when another answer changes.');
  source.note(
    'This runs when the visitor changes an answer that it reads, but not when a default or another trigger does.',
  );
  for (const { block = {}, page } of watched) {
    const { when, to } = assign({ survey, page }) ?? {};
    if (!when || when.value === false) continue;
    const answer = termOf(target, 'answers', { survey, page: Infinity });
    const path = `answers.${target.name}`;
    const action = attempt(source, () => (to ? { set: path, to: templateOf(asAnswer(to, answer)) } : { clear: path }));
    if (action)
      block.onChange = [
        ...((block.onChange ?? []) as Drafted[]),
        survey.draft.from(source, { when: whenOf(when), ...action }),
      ];
  }
}

function addTrigger(trigger: Source, survey: Survey): void {
  const type = triggerTypeOf(trigger);
  const everything = { survey, page: Infinity, at: trigger };
  if (type === 'complete' || type === 'skip') {
    const reads = new Set<Question>();
    if (firingOf(trigger, { ...everything, reads }) && reads.size === 0)
      trigger.omit('This trigger reads no answer, so it would never run.');
    return;
  }
  const name = targetOf(trigger);
  const target =
    name === undefined ? undefined : attempt(trigger, () => resolve(name, { survey, page: Infinity }))?.question;
  if (target?.shape === 'computed')
    return trigger.note(
      'What this sets is a value that is not stored, and that is empty again when the condition stops holding.',
    );
  if (!target || !isField(target))
    return trigger.omit('A journey has nothing like this trigger, or no question for it to set.');
  const assign: Assign = (scope) => assignmentOf(trigger, scope);
  assign(everything);
  onEachChange(trigger, target, survey, type === 'setvalue' ? (scope) => firingOf(trigger, scope) : assign, assign);
}

/** Triggers that set answers, `setValueIf` and `resetValueIf`, once every field is there. */
export function addAssignments(survey: Survey): void {
  for (const trigger of survey.triggers) addTrigger(trigger, survey);
  for (const question of survey.questions.filter(
    (each) => isField(each) && !['row', 'other', 'remark'].includes(each.type),
  )) {
    for (const key of ['resetValueIf', 'setValueIf']) {
      const condition = filled(question.source, key);
      const expression = key === 'setValueIf' && condition ? filled(question.source, 'setValueExpression') : undefined;
      const assign: Assign = (scope) => {
        const [when, to] = [conditionFrom(condition, scope), translate(expression, scope)];
        return when && (to || !expression) ? { when, to } : undefined;
      };
      if (condition) onEachChange(condition, question, survey, assign, assign);
    }
  }
}

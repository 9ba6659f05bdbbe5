import { writeExpression } from '../../describe/expression.ts';
import type { Field, Option } from '../../runtime/program/blocks.ts';
import type { Program } from '../../runtime/program/program.ts';
import type { BlockItem } from '../inventory/blocks.ts';
import { answerOf } from '../inventory/fields.ts';
import { words } from '../inventory/item.ts';
import { code, listed, sentence } from '../markdown.ts';
import { repeatsAround } from '../match/renames.ts';
import type { Hazard } from './hazard.ts';
import { conditionsOf, hasOthers, meaningOf } from './meaning.ts';

/** A question in one version. */
export interface Question {
  field: Field;
  item: BlockItem;
  program: Program;
}

const TEXTS: Field['type'][] = ['text', 'textarea'];
const CHOICES: Field['type'][] = ['radio', 'select', 'cards'];
/** What these store fits no other type. */
const OWN_SHAPES: Field['type'][] = ['checkboxes', 'quantities', 'repeat', 'date', 'file'];

export const isStored = ({ sensitive, mirrors }: Field): boolean => !sensitive && !mirrors;

/** Whether it reads as nothing, and may stay so, for a visitor who has never seen it. */
export const isIdle = (field: Field): boolean =>
  field.optional === true &&
  !field.requiredWhen &&
  !field.default &&
  !field.mirrors &&
  !['checkbox', 'checkboxes', 'quantities', 'repeat', 'file'].includes(field.type);

/** An answer is saved as it was entered, and read again by whatever type its field now has. */
export function retyped({ type: from }: Field, { type: to }: Field): string | undefined {
  if (from === to || (CHOICES.includes(from) && CHOICES.includes(to))) return undefined;
  const change = `the question changes from ${code(from)} to ${code(to)}`;
  if (OWN_SHAPES.includes(from) || (OWN_SHAPES.includes(to) && to !== 'date')) return `are lost, because ${change}`;
  if (TEXTS.includes(to) && from !== 'checkbox') return undefined;
  return `are lost unless they fit the new type, because ${change}`;
}

function withdrawn(before: Question, after: Question): string | undefined {
  // A lookup keeps what was chosen, whatever it now offers.
  if (!('options' in before.field && 'options' in after.field) || after.field.type === 'lookup') return undefined;
  const offers = ({ from, value }: Option, { program }: Question): string =>
    meaningOf(from, program) + meaningOf(value, program);
  const { options } = after.field;
  const stillOffered = (old: Option): Option[] =>
    options.filter((option) => offers(option, after) === offers(old, before));
  const isKept = (old: Option): boolean =>
    stillOffered(old).some(
      ({ when }) => !when || meaningOf(when, after.program) === meaningOf(old.when, before.program),
    );
  const gone = before.field.options.filter((old) => !isKept(old));
  if (gone.length === 0) return undefined;
  if (gone.some(({ from }) => from)) return 'are lost where the chosen option is no longer on offer';
  const isSure = gone.every((old) => stillOffered(old).length === 0) && options.every(({ from }) => !from);
  const chosen = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(gone.map(({ label }) => words(label)));
  return `are lost for visitors who chose ${chosen}, ${isSure ? 'which is' : 'if that is'} no longer on offer`;
}

/** A lookup's choice is saved with the answers that its call mentioned. */
function rebased({ field: before }: Question, { field: after }: Question): string | undefined {
  if (before.type !== 'lookup' || after.type !== 'lookup') return undefined;
  const [was, is] = [before, after].map(({ call }) =>
    call.mentions.filter(({ from }) => from === 'answers').map(writeExpression),
  );
  if (hasOthers(is ?? [], was ?? [])) return 'are lost, because its search now reads other answers';
  return before.freeText && !after.freeText ? 'are lost where they were typed rather than chosen' : undefined;
}

function rowsLost({ field: before, program }: Question, after: Question): string | undefined {
  const { field } = after;
  if (before.type !== 'repeat' || field.type !== 'repeat') return undefined;
  const isRecounted = meaningOf(before.count, program) !== meaningOf(field.count, after.program);
  return isRecounted ? 'can lose rows, because rows are counted differently' : undefined;
}

function lossOf(before: Question, after: Question | undefined): string | undefined {
  if (!after) return 'are lost, because the question is removed';
  if (after.item.surface.kind !== 'screen')
    return `are lost to the screens, because it moves into ${after.item.surface.name}`;
  const [was, is] = [before.field, after.field];
  if (answerOf(was) !== answerOf(is)) return `are lost, because it is renamed ${code(answerOf(is))}`;
  if (repeatsAround(before.item).length !== repeatsAround(after.item).length)
    return 'are lost, because it moves into or out of a repeat';
  if (!isStored(is))
    return `are lost at the next reload, because it now ${is.sensitive ? 'is sensitive' : 'mirrors a value'}`;
  return retyped(was, is) ?? withdrawn(before, after) ?? rebased(before, after) ?? rowsLost(before, after);
}

function shiftsOf(before: Question, after: Question): string[] {
  const [was, is] = [before.field, after.field];
  const followed = ({ field, program }: Question): string => meaningOf(field.mirrors ?? field.default, program);
  const typed = ({ field, program }: Question): string =>
    field.type === 'lookup' ? meaningOf(field.freeText, program) : '';
  const maskOf = (field: Field): string | undefined => ('mask' in field ? field.mask : undefined);
  const shifts: [boolean, string][] = [
    [
      hasOthers(conditionsOf(after.item, after.program), conditionsOf(before.item, before.program)),
      'stop counting where the question is no longer shown',
    ],
    [
      followed(before) !== followed(after),
      'change where the visitor had not edited them, because what is prefilled has changed',
    ],
    [typed(before) !== '' && typed(before) !== typed(after), 'change where they were typed rather than chosen'],
    [was.type !== is.type && TEXTS.includes(is.type) && !TEXTS.includes(was.type), 'are now read as plain text'],
    [was.type === 'text' && maskOf(was) !== maskOf(is), 'are now laid out by another mask'],
    [
      'money' in was && 'money' in is && before.program.currency !== after.program.currency,
      `keep their figure, but now mean ${after.program.currency} and not ${before.program.currency}`,
    ],
    [!('digitsOnly' in was) && 'digitsOnly' in is, 'lose every character that is not a digit'],
  ];
  return shifts.flatMap(([applies, shift]) => (applies ? shift : []));
}

/** `isStranded`: it has moved to a screen that some of those who answered it do not reach. */
export function answerHazards(before: Question, after: Question | undefined, isStranded = false): Hazard[] {
  const answer = answerOf(before.field);
  const tell = (kind: Hazard['kind'], what: string): Hazard[] => [
    { kind, answer, text: sentence(`saved answers to the ${before.item.name} ${what}`) },
  ];
  const loss = isStored(before.field) ? lossOf(before, after) : undefined;
  if (loss) return tell('answer-lost', loss);
  if (after && isStranded && isStored(before.field))
    return tell(
      'answer-lost',
      `are lost for visitors who do not reach screen ${code(after.item.screen)}, where it is now asked`,
    );
  const shifts = after && !before.field.sensitive ? shiftsOf(before, after) : [];
  return shifts.length > 0 ? tell('answer-changed', listed(shifts)) : [];
}

import { isChoice } from '../logic.ts';
import { binary, call, choose, constant, NOTHING, orElse, type Term, Unsayable } from '../terms.ts';
import { asNumber, asText } from './coerce.ts';
import { numberIn } from './loose.ts';

const MAX_POWER = 6;

/** In SurveyJS's arithmetic, an empty answer is 0. */
export const orZero = (term: Term): Term => orElse(asNumber(term), constant(0));

function isWords(term: Term): boolean {
  if (term.isWords || term.kind === 'date') return true;
  const texts = term.kind === 'text' && isChoice(term) ? term.options : undefined;
  return texts?.every((option) => numberIn(option) === undefined) ?? false;
}

function joined(left: Term, right: Term): Term {
  const isSafe = (term: Term): boolean => term.kind === 'text' && !term.nullable;
  // Beside a text that is always there, null adds nothing by itself.
  const plain = (term: Term): Term =>
    term.kind === 'nothing' ? constant('') : term.kind === 'number' ? term : asText(term);
  const sum =
    isSafe(left) || isSafe(right)
      ? binary(plain(left), '+', plain(right), 'text')
      : binary(orElse(asText(left), constant('')), '+', plain(right), 'text');
  return { ...sum, isWords: true };
}

function plus(left: Term, right: Term): Term {
  if (isWords(left) || isWords(right)) return joined(left, right);
  const isTyped = (term: Term): boolean => term.kind === 'text' && !isChoice(term);
  if (!isTyped(left) || !isTyped(right)) return binary(orZero(left), '+', orZero(right), 'number');
  // Two texts are added if both hold numbers, and otherwise joined.
  const typed = (term: Term): Term => asNumber(orElse(term, constant('0')));
  return orElse(call('text', [binary(typed(left), '+', typed(right), 'number')], 'text'), joined(left, right));
}

function power(base: Term, { value }: Term): Term {
  if (typeof value !== 'number' || !Number.isInteger(value) || value < 1 || value > MAX_POWER) {
    throw new Unsayable(`A journey can raise a number only to a fixed whole power up to ${MAX_POWER}.`);
  }
  return Array.from({ length: value }, () => base).reduce((product) => binary(product, '*', base, 'number'));
}

export function calculate(operator: string, left: Term, right: Term): Term {
  if (operator === '+') return plus(left, right);
  if (operator === '^') return power(orZero(left), right);
  if (operator === '-' || operator === '*') return binary(orZero(left), operator, orZero(right), 'number');
  const divisor = asNumber(right);
  if (divisor.kind === 'nothing' || divisor.value === 0) return NOTHING;
  return {
    ...binary(orZero(left), operator === '/' ? '/' : '%', divisor, 'number'),
    nullable: divisor.value === undefined,
  };
}

/** `iif`. An empty text counts as no value, and branches of two kinds are both made text. */
export function either(test: Term, ...branches: [Term, Term]): Term {
  const [yes = NOTHING, no = NOTHING] = branches.map((branch) => (branch.value === '' ? NOTHING : branch));
  const isOneKind = yes.kind === no.kind || yes.kind === 'nothing' || no.kind === 'nothing';
  const chosen = isOneKind ? choose(test, yes, no) : choose(test, asText(yes), asText(no));
  return chosen.kind === 'nothing'
    ? NOTHING
    : { ...chosen, isWords: [yes, no].every((each) => each.kind === 'nothing' || isWords(each)) };
}

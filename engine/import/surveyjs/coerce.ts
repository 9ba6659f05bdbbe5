import { isList, type Json } from '../../expression/json.ts';
import { among, equals, isAnswered, isChoice, not } from '../logic.ts';
import { call, choose, constant, dot, NOTHING, orElse, type Term, Unsayable } from '../terms.ts';
import { asRead, isAlike, numberIn, printed } from './loose.ts';

/** A journey converts nothing by itself, so each conversion that SurveyJS would make is written out. */

const ZERO = constant(0);

export function asCondition(term: Term): Term {
  if (isChoice(term)) return among(term, (value) => Boolean(asRead(value)));
  if (term.kind === 'boolean') return term;
  return term.kind === 'number' ? not(equals(orElse(term, ZERO), ZERO)) : isAnswered(term);
}

export function asText(term: Term): Term {
  if (term.kind === 'text' || term.kind === 'nothing') return term;
  if (term.kind === 'group') throw new Unsayable('A journey cannot use a group of answers as one value.');
  if (term.kind === 'list') return dot(term, "join(', ')", 'text');
  if (term.value !== undefined) return constant(printed(term.value));
  return { ...call('text', [term], 'text'), options: term.options?.map(printed) };
}

/** It is `null` for what is no number. */
export function asNumber(term: Term): Term {
  if (term.kind === 'number' || term.kind === 'nothing') return term;
  if (term.kind === 'boolean') {
    const otherwise = term.nullable ? choose(equals(term, constant(false)), ZERO, NOTHING) : ZERO;
    return choose(asCondition(term), constant(1), term.value === false ? ZERO : otherwise);
  }
  if (term.value !== undefined) return constant(numberIn(term.value) ?? null);
  if (term.kind === 'list' || term.kind === 'date')
    throw new Unsayable(`A journey cannot use a ${term.kind} as a number.`);
  return { ...call('number', [asText(term)], 'number'), nullable: true };
}

export function asDate(term: Term): Term {
  if (term.kind === 'date' || term.kind === 'nothing') return term;
  const [date] = /^\d{4}-\d\d-\d\d(?=$|T00:00)/.exec(printed(term.value ?? null)) ?? [];
  if (date === undefined) throw new Unsayable('This needs a date: a date question, or a text such as 2030-12-31.');
  return { ...constant(date), kind: 'date' };
}

/** A value for the answer that `target` reads. */
export function asAnswer(term: Term, target: Term): Term {
  const { options, kind } = target;
  if (term.kind === 'nothing') return kind === 'list' ? constant([]) : term;
  if (options && term.value !== undefined) {
    const optionFor = (value: Json): Json => {
      const option = options.find((each) => each === value) ?? options.find((each) => isAlike(each, value));
      if (option === undefined) throw new Unsayable(`${JSON.stringify(value)} is not one of the question's choices.`);
      return option;
    };
    return constant(
      kind === 'list' ? (isList(term.value) ? term.value : [term.value]).map(optionFor) : optionFor(term.value),
    );
  }
  if (kind === 'text') return asText(term);
  if (kind === 'number') return asNumber(term);
  if (kind === 'boolean' && term.kind !== 'boolean') return asCondition(term);
  return kind === 'date' ? asDate(term) : term;
}

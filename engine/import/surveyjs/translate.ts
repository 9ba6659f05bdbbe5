import { isList } from '../../expression/json.ts';
import { all, any, isAnswered, not } from '../logic.ts';
import type { Source } from '../source.ts';
import { atom, constant, type Term, Unsayable } from '../terms.ts';
import { calculate } from './arithmetic.ts';
import { asCondition } from './coerce.ts';
import { compare } from './compare.ts';
import { callFunction } from './functions.ts';
import { asRead } from './loose.ts';
import type { Scope } from './model.ts';
import { parseExpression, type Syntax } from './parse.ts';
import { resolve, settingFor } from './references.ts';

/** Values that are written out in place can double with each level. */
const MAX_LENGTH = 4000;

function ofBinary(operator: string, left: Term, right: Term): Term {
  if (operator === 'and' || operator === 'or')
    return (operator === 'and' ? all : any)(asCondition(left), asCondition(right));
  return '+-*/%^'.includes(operator) ? calculate(operator, left, right) : compare(operator, left, right);
}

function ofUnary(operator: string, of: Term): Term {
  if (operator === '-') return typeof of.value === 'number' ? constant(-of.value) : calculate('-', constant(0), of);
  if (operator === '!') return not(asCondition(of));
  const isThere =
    of.value === undefined
      ? isAnswered(of)
      : constant(of.value !== null && of.value !== '' && !(isList(of.value) && of.value.length === 0));
  return operator === 'empty' ? not(isThere) : isThere;
}

function ofSyntax(syntax: Syntax, scope: Scope): Term {
  switch (syntax.is) {
    case 'constant':
      return constant(asRead(syntax.value));
    case 'name':
      return resolve(syntax.name, scope)?.term ?? settingFor(syntax.name, scope);
    case 'list': {
      const items = syntax.items.map((item) => termFor(item, scope));
      if (items.some(({ value }) => value === undefined))
        return atom(`[${items.map(({ code }) => code).join(', ')}]`, 'list', { parts: items, nullable: false });
      return constant(items.map(({ value }) => value ?? null));
    }
    case 'call':
      return callFunction(syntax.name, syntax.args, scope);
    case 'unary':
      return ofUnary(syntax.operator, termFor(syntax.of, scope));
    case 'binary':
      return ofBinary(syntax.operator, termFor(syntax.left, scope), termFor(syntax.right, scope));
  }
}

export function termFor(syntax: Syntax, scope: Scope): Term {
  const term = ofSyntax(syntax, scope);
  if (term.code.length > MAX_LENGTH) throw new Unsayable('This expression is too long for a journey.');
  return term;
}

/** Lists the source as left out if a journey cannot say it. */
export function attempt<Result>(source: Source, make: () => Result): Result | undefined {
  try {
    return make();
  } catch (error) {
    if (!(error instanceof Unsayable)) throw error;
    source.omit(error.message);
    return undefined;
  }
}

/** The expression that a key holds, in the journey's language. `text` stands in for the key's own. */
export function translate(source: Source | undefined, scope: Scope, text?: string): Term | undefined {
  const written = text ?? (source?.type === 'boolean' ? JSON.stringify(source.value()) : source?.text());
  if (!source || written === undefined) return undefined;
  return attempt(source, () => termFor(parseExpression(written), { ...scope, at: scope.at && source }));
}

export function conditionFrom(source: Source | undefined, scope: Scope, text?: string): Term | undefined {
  const term = translate(source, scope, text);
  return term && asCondition(term);
}

import { wordsOf } from '../../lsp/service/expression/syntax.ts';
import type { Readable } from './readables.ts';

/** How each test is written, with `$` for what is read and `#` for the value. */
const FORMS = {
  is: '$ == #',
  isNot: '$ != #',
  above: '$ > #',
  atLeast: '$ >= #',
  below: '$ < #',
  atMost: '$ <= #',
  includes: '$.includes(#)',
  lacks: '!$.includes(#)',
  answered: '$ != null',
  unanswered: '$ == null',
  any: '$.length > 0',
  none: '$.length == 0',
  yes: '$',
  no: '!$',
};

export type Operator = keyof typeof FORMS;

const PRESENCE = { answered: 'is answered', unanswered: 'is not answered' };

/** The tests that fit each kind of thing, in words, the commonest first. */
export const OPERATORS: Record<Readable['kind'], Partial<Record<Operator, string>>> = {
  boolean: { yes: 'is true', no: 'is not true' },
  text: { is: 'is', isNot: 'is not', includes: 'contains', lacks: 'does not contain', ...PRESENCE },
  number: {
    is: 'is',
    isNot: 'is not',
    above: 'is more than',
    atLeast: 'is at least',
    below: 'is less than',
    atMost: 'is at most',
    ...PRESENCE,
  },
  date: {
    is: 'is',
    above: 'is after',
    atLeast: 'is on or after',
    below: 'is before',
    atMost: 'is on or before',
    ...PRESENCE,
  },
  list: { includes: 'includes', lacks: 'does not include', any: 'has something chosen', none: 'has nothing chosen' },
};

export interface Test {
  source: string;
  operator: Operator;
  value: string | number;
}

export interface Condition {
  join: '&&' | '||';
  tests: Test[];
}

export const takesValue = (operator: Operator): boolean => FORMS[operator].includes('#');

function literal(value: Test['value']): string {
  return typeof value === 'number' ? String(value) : `'${value.replace(/['\\]/g, '\\$&')}'`;
}

function writeTest({ source, operator, value }: Test): string {
  return FORMS[operator].replace(/[$#]/g, (mark) => (mark === '$' ? source : literal(value)));
}

export function writeCondition({ join, tests }: Condition): string {
  return tests.map(writeTest).join(` ${join} `);
}

/** Undefined for an expression that says more than a list of tests can. */
export function readCondition(expression: string, readables: readonly Readable[]): Condition | undefined {
  const join = wordsOf(expression).some(({ text }) => text === '|') ? '||' : '&&';
  const pieces = expression.match(new RegExp(`(?:'(?:[^'\\\\]|\\\\.)*'|[^${join.charAt(0)}])+`, 'g')) ?? [];
  const tests = pieces.map((piece) => readTest(piece, readables)).filter((test) => test !== undefined);
  return spelling(writeCondition({ join, tests })) === spelling(expression) ? { join, tests } : undefined;
}

const spelling = (source: string): string =>
  wordsOf(source)
    .map(({ text }) => text)
    .join(' ');

function readTest(piece: string, readables: readonly Readable[]): Test | undefined {
  const written = /'(?:[^'\\]|\\.)*'|(?<![\w.])-?\d+(?:\.\d+)?/.exec(piece)?.[0] ?? "''";
  const value = written.startsWith("'") ? written.slice(1, -1).replace(/\\(.)/g, '$1') : Number(written);
  return readables
    .filter(({ source }) => piece.includes(source))
    .flatMap(({ source, kind }) =>
      (Object.keys(OPERATORS[kind]) as Operator[]).map((operator) => ({ source, operator, value })),
    )
    .find((test) => spelling(writeTest(test)) === spelling(piece));
}

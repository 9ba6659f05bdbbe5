import { describe, expect, it } from 'vitest';
import { compileExpression } from '../../../engine/expression/index.ts';
import { ANY, DATE, NUMBER, TEXT, typeOfSchema } from '../../../engine/expression/types.ts';
import { marked, namesOf } from './support.ts';

const holdsJson = { type: 'string', contentMediaType: 'application/json', contentSchema: { $ref: '#/$defs/Offer' } };
const reply = typeOfSchema({
  properties: { offer: holdsJson, maybe: { oneOf: [holdsJson, { type: 'null' }] }, plain: { type: 'string' } },
  $defs: { Offer: { properties: { price: { type: 'number' } } } },
});
const names = namesOf({ reply, count: NUMBER, today: DATE, word: TEXT, unknown: ANY });
const faultsIn = (source: string) => marked(source, compileExpression(source, names));

describe('parseJson', () => {
  it.each(['offer', 'maybe'])('takes its type from the contentSchema of %s', (key) => {
    expect(compileExpression(`parseJson(reply.${key}).price`, names).type).toEqual(NUMBER);
    expect(faultsIn(`parseJson(reply.${key}).prize`)).toEqual([['unknown-name', 'prize']]);
  });

  it.each(['reply.plain', 'reply.offer.slice(1)'])('knows nothing of what %s holds', (text) => {
    expect(compileExpression(`parseJson(${text}).prize`, names)).toMatchObject({ type: ANY, problems: [] });
  });
});

describe('between', () => {
  it.each(['between(count, 1, null)', "between(today, word, '2026-03-05')", 'between(unknown, today, today)'])(
    'accepts %s',
    (source) => {
      expect(faultsIn(source)).toEqual([]);
    },
  );

  it.each([
    ['between(count, today, 3)', 'today'],
    ['between(today, null, count)', 'count'],
    ["between(today, 'soon', null)", "'soon'"],
    ['between(true, 1, 2)', 'true'],
  ])('refuses %s', (source, fault) => {
    expect(faultsIn(source)).toEqual([['type-mismatch', fault]]);
  });
});

it('withQuery wants an object of parameters', () => {
  expect(faultsIn("withQuery('/a', 'b=1')")).toEqual([['type-mismatch', "'b=1'"]]);
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compile, filesFrom } from '../../../engine/compiler/index.ts';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const FILES = ['journey', 'parts/address', 'parts/checkout'];
const ordering = compile(
  filesFrom(Object.fromEntries(FILES.map((file) => [`${file}.json`, read(`hard-cases/${file}.json`)]))),
);

const blocksIn = (blocks) => blocks.flatMap((block) => [block, ...blocksIn(block.blocks ?? [])]);
const screen = (id) => ordering.journey.program.screens.find(({ step }) => step === id);
const find = (id, test) => blocksIn(screen(id).blocks).find(test);
const paths = (reads) => reads.map(({ from, path }) => [from, ...path].join('.'));

test('the call-back journey has no findings', () => {
  expect(compile(filesFrom({ 'journey.json': read('../../fixtures/callback/journey.json') })).findings).toEqual([]);
});

test('a journey of the hardest cases has no findings', () => {
  expect(ordering.findings).toEqual([]);
});

test('a lookup in a nested part searches with its own call, by its own answers', () => {
  const { call } = find('quoteCheckout', ({ id }) => id === 'order.billing.street');
  expect(call).toMatchObject({ id: 'order.billing.streets', name: 'streets' });
  expect(paths(call.mentions)).toEqual(['answers.order.billing.zip.code']);
});

test('each use of a part runs the calls that its params name', () => {
  const calls = ['checkout', 'quoteCheckout'].map(
    (id) => find(id, ({ step }) => step?.includes('business')).submit[0].call.id,
  );
  expect(calls).toEqual(['saveBusiness', 'saveQuoteBusiness']);
});

test('the credit section watches the name, and sends and wipes the secrets', () => {
  const credit = find('quoteCheckout', ({ step }) => step === 'order.credit');
  expect(paths(credit.mentions)).toEqual(['answers.order.owner.lastName']);
  expect(credit).toMatchObject({
    sends: ['order.owner.ssn', 'order.owner.born'],
    wipes: ['order.owner.ssn', 'order.owner.born'],
  });
});

test('side trips and what only they lead to come after the main way', () => {
  const others = ordering.journey.program.screens.slice(-4);
  expect(others.map(({ step, main }) => [step, main])).toEqual([
    ['saveCart', false],
    ['cartSaved', false],
    ['contact', false],
    ['thankYou', false],
  ]);
});

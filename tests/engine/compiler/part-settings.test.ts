import { expect, test } from 'vitest';
import { answer, on, oneScreen, play, reload, submit, that } from '../harness.ts';
import { button, form, lint, programOf, repeat, text, use } from './harness.ts';

const town = text('town', { optional: '{{!params.required}}', maxLength: '{{params.longest}}' });
const parts = { place: { params: { required: true, longest: 3 }, blocks: [town] } };

test('each use of a part fills its fixed settings from its own params, and null leaves one out', () => {
  const uses = ['a', 'b', 'c'].map((name, index) =>
    use('place', name, { params: [{}, { required: false }, { longest: null }][index] }),
  );
  play(oneScreen(uses, {}, { parts }), [
    submit,
    on('form', { errors: { 'a.town': true, 'c.town': true } }),
    answer({ 'a.town': 'Leeds', 'c.town': 'Leeds' }),
    submit,
    on('form', { errors: { 'a.town': true } }),
  ]);
});

test("a part's repeats and calls take settings from params", () => {
  const part = {
    calls: { load: { url: '/', timeoutMs: '{{params.n * 1000}}', retry: { times: '{{params.n}}' } } },
    blocks: [repeat('rows', [text('a')], { min: '{{params.n}}' }), button({ call: 'load' })],
  };
  const program = programOf(form([use('part', 'x', { params: { n: 4 } })], { parts: { part } }));
  expect(program.screens[0].blocks[0].blocks).toMatchObject([
    { min: 4 },
    { actions: [{ call: { timeoutMs: 4000, retry: { times: 4 } } }] },
  ]);
});

test.each([
  [{ longest: 'ten' }, 'needs a number'],
  [{ longest: -1 }, '"maxLength" must be 0 or more, not -1'],
  [{ longest: 1.5 }, 'whole number'],
])('a param %j that does not suit its key is an error', (params, words) => {
  expect(lint(form([use('place', 'a', { params })], { parts }))).toMatchObject([
    { rule: 'type-mismatch', message: expect.stringContaining(words) },
  ]);
});

test("a repeat's default is refused, and the way that the message gives prefills it once", () => {
  const rows = (more) => repeat('rows', [text('x')], more);
  expect(lint(form([rows({ default: [] })]))).toMatchObject([{ message: expect.stringContaining('"onEnter"') }]);
  const onEnter = [{ when: 'answers.rows[0].x == null', set: 'answers.rows', to: [{ x: 'a' }, { x: 'b' }] }];
  play(oneScreen([rows()], { onEnter }), [
    answer({ 'rows.1.x': 'c' }),
    reload,
    that("answers.rows.map(r => r.x) == ['a', 'c']"),
  ]);
});

const saving = (key) => ({
  calls: { save: { method: 'POST', url: '/', body: { change: { [key]: 1 } } } },
  blocks: [button({ call: 'save' })],
});

test('each use of a part fills the keys of its request from its own params', () => {
  const uses = ['size', 'colour'].map((key) => use('part', key, { params: { key } }));
  const program = programOf(form(uses, { parts: { part: saving('{{params.key}}') } }));
  expect(program.screens[0].blocks.map((part) => part.blocks[0].actions[0].call.body.value)).toEqual([
    { change: { size: 1 } },
    { change: { colour: 1 } },
  ]);
});

test('a key that could change while the journey runs is an error', () => {
  const journey = form([use('part', 'a')], { parts: { part: saving('{{visit.screen}}') } });
  expect(lint(journey)).toMatchObject([{ rule: 'not-constant' }]);
});

import { expect, test } from 'vitest';
import { lintJourney } from '../../../engine/compiler/index.ts';
import { filesFrom } from '../../../engine/compiler/source/index.ts';
import { review } from '../../../engine/diff/index.ts';
import { linesOf, version, whole } from '../diff/harness.ts';
import { explored } from '../explore/harness.ts';
import { answer, back, choice, on, oneScreen, play, submit, text, visiting } from '../harness.ts';

const size = { type: 'number', name: 'size', label: 'Size' };
const requiredWhen = 'answers.size > 5';
const asking = (more) => whole(oneScreen([size, text('why', more)]));
const rulesBroken = (journey) => lintJourney(filesFrom({ 'journey.json': whole(journey) })).map(({ rule }) => rule);

test.each([
  [text('x'), 'a'],
  [{ type: 'checkbox', name: 'x', label: 'X' }, true],
  [choice('checkboxes', 'x', ['a']), ['a']],
  [{ type: 'file', name: 'x', label: 'X' }, 'a.pdf'],
])('%j may be skipped only while its condition is false', (field, given) => {
  play(oneScreen([size, { ...field, requiredWhen }]), [
    answer({ size: '5' }),
    submit,
    on('done'),
    back,
    answer({ size: '6' }),
    { open: '/done' },
    on('form'),
    submit,
    on('form', { errors: { x: true } }),
    answer({ x: given }),
    submit,
    on('done'),
  ]);
});

test('the field is marked optional, and its error goes, as soon as the condition is false', () => {
  const page = visiting(asking({ requiredWhen }));
  page.type('size', '6');
  page.visitor.submit();
  expect(page.field('why')).toMatchObject({ optional: false, error: 'Enter why' });
  page.type('size', '5');
  expect(page.field('why')).toMatchObject({ optional: true, error: null });
});

test('lint knows that the answer is there only under the condition', () => {
  const telling = (when) => ({
    screens: {
      form: { blocks: [size, text('why', { requiredWhen })], next: 'done' },
      done: { blocks: [{ type: 'paragraph', when, text: 'Because {{answers.why}}' }] },
    },
  });
  expect(rulesBroken(telling('answers.size > 8'))).toEqual([]);
  expect(rulesBroken(telling('answers.size > 2'))).toEqual(['maybe-unanswered']);
});

test.each([
  [{ requiredWhen, optional: true }, 'conflicting-keys'],
  [{ requiredWhen: 'answers.size' }, 'type-mismatch'],
  [{ requiredWhen: 'steps.form.complete' }, 'cycle'],
  [{ requiredIf: requiredWhen }, 'unknown-key'],
])('lint refuses %j', (more, rule) => {
  expect(rulesBroken(asking(more))).toEqual([rule]);
});

test('two fields may each be required while the other is empty', () => {
  const either = [text('a', { requiredWhen: 'answers.b == null' }), text('b', { requiredWhen: 'answers.a == null' })];
  play(oneScreen(either), [
    submit,
    on('form', { errors: { a: true, b: true } }),
    answer({ b: 'x' }),
    submit,
    on('done'),
  ]);
});

test('diff tells of the condition, and that visitors may be sent back', () => {
  const [optional, some, more] = [{ optional: true }, { requiredWhen }, { requiredWhen: 'answers.size > 2' }].map(
    (keys) => version(asking(keys)),
  );
  expect(linesOf(optional, some)).toEqual([expect.stringContaining('required when `answers.size > 5`')]);
  expect(JSON.stringify(review(optional, some))).toContain('since one is now required');
  expect(JSON.stringify(review(some, more))).toContain('since it is required in other cases');
  expect(JSON.stringify(review(some, optional))).not.toContain('sent back');
});

test('exploring reaches both outcomes, and finds a required field that nothing satisfies', () => {
  expect(explored(asking({ requiredWhen }))).toMatchObject({ found: [], missed: [] });
  const options = [{ value: 'a', when: 'answers.size < 100' }];
  const screens = {
    first: { blocks: [size], next: 'second' },
    second: { blocks: [{ type: 'radio', name: 'x', label: 'X', options, requiredWhen }], next: 'done' },
    done: {},
  };
  expect(explored({ screens }).found).toEqual(['dead end on second']);
});

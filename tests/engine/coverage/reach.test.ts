import { expect, test } from 'vitest';
import { onlookerFor, Reach } from '../../../engine/coverage/index.ts';
import { runScenario } from '../../../engine/scenario/index.ts';
import { answer, compiled, OK, oneScreen, post, reload, submit, text, that } from '../harness.ts';

/** What the scenarios leave unreached. Each is a list of steps, or a whole scenario. */
function missed(journey, ...scenarios) {
  const subject = compiled(journey);
  const reach = new Reach();
  for (const each of scenarios) {
    const scenario = { title: 'test', ...(Array.isArray(each) ? { steps: each } : each) };
    expect(runScenario(subject, scenario, onlookerFor(reach))).toEqual([{ title: 'test' }]);
  }
  return reach
    .targetsIn(subject.sourceMap())
    .filter(({ isReached, text: written }) => !isReached && written !== 'done')
    .map(({ kind, text: written, needs }) => `${kind === 'condition' ? needs.outcome : kind}: ${written}`);
}

const open = { open: '/' };
const box = (name) => ({ type: 'checkbox', name, label: name, optional: true });
const says = (words, when) => ({ type: 'paragraph', text: words, when });
const values = { size: { first: [{ when: 'answers.big', value: 'L' }, { value: 'S' }] } };
const LARGE = ['row: { "when": "answers.big", "value": "L" }', 'true: answers.big'];

test('what is only drawn counts', () => {
  expect(missed(oneScreen([box('a'), says('Yes', 'answers.a')]), [answer({ a: true })])).toEqual([]);
});

test('what only an expectation evaluates does not count', () => {
  const journey = oneScreen([box('big'), box('show'), says('{{values.size}}', 'answers.show')], {}, { values });
  const steps = [answer({ show: true }), answer({ show: false }), answer({ big: true }), that("values.size == 'L'")];
  expect(missed(journey, steps)).toEqual(LARGE);
  expect(missed(journey, [...steps, answer({ show: true })])).toEqual([]);
});

test('what is in a collapsed section is not drawn', () => {
  const section = (id, blocks) => ({ type: 'section', id, title: id, blocks });
  const sections = {
    type: 'sections',
    blocks: [section('one', [box('a')]), section('two', [says('Yes', 'answers.a')])],
  };
  const journey = oneScreen([sections]);
  expect(missed(journey, [open, answer({ a: true })])).toEqual(['true: answers.a', 'false: answers.a']);
  expect(missed(journey, [open, answer({ a: true }), submit])).toEqual(['false: answers.a']);
});

test('a part that is used twice counts once, and its uses add up', () => {
  const parts = { ask: { blocks: [box('on'), says('Yes', 'here.on')] } };
  const journey = oneScreen(
    [
      { type: 'part', use: 'ask', name: 'p' },
      { type: 'part', use: 'ask', name: 'q' },
    ],
    {},
    { parts },
  );
  expect(missed(journey)).toEqual(['screen: form', 'true: here.on', 'false: here.on']);
  expect(missed(journey, [answer({ 'q.on': true })])).toEqual([]);
});

test('an outcome that a constant rules out is not asked for', () => {
  const parts = { note: { blocks: [says('Yes', 'params.shown')] } };
  expect(missed(oneScreen([{ type: 'part', use: 'note', params: { shown: true } }], {}, { parts }), [open])).toEqual(
    [],
  );
});

test('a setting has two outcomes, and a scenario can set it', () => {
  const journey = oneScreen([says('Sale', 'config.sale')], {}, { config: { sale: false } });
  expect(missed(journey, [open])).toEqual(['true: config.sale']);
  expect(missed(journey, [open], { config: { sale: true }, steps: [open] })).toEqual([]);
});

test('the rows of start and of first count', () => {
  const first = [{ when: 'answers.a', call: 'send' }, { log: 'skipped' }];
  const start = [{ when: 'visit.query.done != null', go: 'done' }, { go: 'form' }];
  const journey = oneScreen([box('a')], { submit: [{ first }] }, { start, calls: { send: post({}) } });
  expect(missed(journey, { replies: { send: OK }, steps: [answer({ a: true }), reload, submit] })).toEqual([
    'row: { "when": "visit.query.done != null", "go": "done" }',
    'true: visit.query.done != null',
    'false: answers.a',
    'row: { "log": "skipped" }',
  ]);
});

test('a rule is not evaluated while its field is unanswered', () => {
  const journey = oneScreen([text('a', { rules: [{ test: "value != 'x'", message: 'No' }] })]);
  expect(missed(journey, [submit])).toEqual(["true: value != 'x'", "false: value != 'x'"]);
});

test('a dialog counts once it opens, and what is folded away once it is in sight', () => {
  const blocks = [
    { type: 'button', label: 'Open', actions: [{ open: 'ask' }] },
    { type: 'details', title: 'More', blocks: [says('Hello', "visit.locale == 'en-US'")] },
  ];
  const dialogs = { ask: { title: 'Ask', blocks: [box('b')], submitLabel: 'OK', submitWhen: 'answers.b' } };
  const journey = oneScreen(blocks, {}, { dialogs });
  const locales = ["true: visit.locale == 'en-US'", "false: visit.locale == 'en-US'"];
  expect(missed(journey, [open])).toEqual([...locales, 'dialog: ask', 'true: answers.b', 'false: answers.b']);
  expect(missed(journey, [{ press: 'More' }, { press: 'Open' }, answer({ b: true })])).toEqual([locales[1]]);
});

test('the shell counts, with its idle timers', () => {
  const idle = [{ afterMs: 5000, actions: [{ when: "visit.screen == 'form'", log: 'idle' }] }];
  const journey = oneScreen([], {}, { shell: { footer: [says('Bye', "visit.screen == 'done'")], idle } });
  expect(missed(journey, [{ wait: 5000 }])).toEqual(["true: visit.screen == 'done'", "false: visit.screen == 'form'"]);
  expect(missed(journey, [{ wait: 5000 }, submit, { wait: 5000 }])).toEqual([]);
});

test('the program holds nothing of the source map', () => {
  const { journey, sourceMap } = compiled(oneScreen([box('a'), says('Yes', 'answers.a   == true')]));
  expect(sourceMap().conditions).toMatchObject([{ text: 'answers.a   == true', position: { file: 'journey.json' } }]);
  expect(JSON.stringify(journey.program)).not.toMatch(/journey\.json|== true/);
});

import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { analyse } from '../../../engine/compiler/analyse.ts';
import * as calls from '../../../engine/compiler/emit/calls.ts';
import { filesFrom, lintJourney } from '../../../engine/compiler/index.ts';
import { inOrder, located } from '../../../engine/compiler/located.ts';
import { adviceOn } from '../../../engine/compiler/rules/index.ts';
import { linesIn } from '../../../engine/compiler/source/json/read-json-file.ts';
import * as parser from '../../../engine/expression/parse/parse.ts';
import { button, form, group, inARow, number, post, programOf, radio, repeat, says } from './harness.ts';
import { dialog, section, sections, text, use, whole } from './harness.ts';

vi.mock('../../../engine/compiler/emit/calls.ts', { spy: true });
vi.mock('../../../engine/expression/parse/parse.ts', { spy: true });

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));

/** How many requests are compiled, and how many expressions are checked, in linting a journey without faults. */
function workOf(journey) {
  vi.clearAllMocks();
  expect(lintJourney(filesFrom(whole(journey)))).toEqual([]);
  return {
    requests: vi.mocked(calls.compileRequest).mock.calls.length,
    expressions: vi.mocked(parser.parse).mock.calls.length,
  };
}

describe('the work of linting', () => {
  const saving = {
    vars: { count: { default: 0 } },
    calls: { save: post('{{vars.count}}', { onError: [{ run: 'tell', value: 'Saving' }] }) },
    actions: { tell: [{ when: 'error.status == 403', notify: '{{value}} failed.' }] },
  };
  const asked = (n) => number(`n${n}`, { label: 'How many?', onChange: [{ call: 'save' }] });

  test.each([
    [
      'buttons',
      (count) =>
        form(
          times(count, () => button({ call: 'save' })),
          saving,
        ),
    ],
    ['fields', (count) => form(times(count, asked), saving)],
    [
      'uses of a part',
      (count) =>
        form(
          times(count, (n) => use('p', `u${n}`)),
          { ...saving, parts: { p: { blocks: [asked(0)] } } },
        ),
    ],
  ])('a call that 50 %s of a screen make is compiled once', (_, journey) => {
    expect(workOf(journey(50))).toEqual({ requests: 1, expressions: workOf(journey(1)).expressions });
  });

  test("a call's expressions are checked once for all screens", () => {
    const journey = (count) =>
      inARow(Object.fromEntries(times(count, (n) => [`s${n}`, [button({ call: 'save' })]])), saving);
    expect(workOf(journey(50)).expressions).toBe(workOf(journey(1)).expressions);
  });
});

test('a program that is to be run has its own object for each use of a call', () => {
  const [screen] = programOf(
    form(
      times(2, () => button({ call: 'save' })),
      { calls: { save: post(1) } },
    ),
  ).screens;
  const [first, second] = screen.blocks.map(({ actions }) => actions[0].call);
  expect(first).toEqual(second);
  expect(first).not.toBe(second);
});

/** Journeys that run a few calls and named actions from places of every kind. With `isWild`, most have errors. */
function journeys(isWild) {
  const among = (tame, wild = []) => fc.constantFrom(...tame, ...(isWild ? wild : []));
  const list = (item, maxLength) => fc.array(item, { minLength: 1, maxLength });
  const maybe = (item) => fc.option(item, { nil: undefined, freq: 2 });
  const when = maybe(
    among(
      ['answers.a != null', 'answers.a == null', 'answers.a > 5', 'config.on', '!config.on'],
      ['value == 1', 'error.status == 403'],
    ),
  );
  const hole = among(
    ['answers.a', 'values.double', 'vars.count', 'results.c1'],
    [
      'value',
      'here.own',
      'params.word',
      'item.own',
      'index',
      'error.kind',
      'answers.pin',
      'answers.late',
      'results.inner',
    ],
  ).map((read) => `{{${read}}}`);
  const plain = fc.oneof(
    hole.map((read) => ({ notify: `It is ${read}.` })),
    among(
      [{ open: 'help' }, { set: 'vars.count', to: 1 }],
      [{ focus: 'own' }, { go: 'one' }, { stay: 'No.' }, { call: 'inner' }],
    ),
  );
  // Each level runs only those after it, unless it is wild.
  const actions = (level) => {
    const later = [0, 1]
      .filter((n) => n >= level || isWild)
      .flatMap((n) => [{ call: `c${n}` }, { run: `a${n}` }, { run: `a${n}`, value: 1 }]);
    const action = later.length > 0 ? fc.oneof(plain, fc.constantFrom(...later), fc.constantFrom(...later)) : plain;
    return list(
      fc.tuple(action, when).map(([each, when]) => ({ ...each, when })),
      isWild ? 2 : 3,
    );
  };
  const call = (level) => fc.tuple(hole, maybe(actions(level))).map(([body, onError]) => post({ body }, { onError }));
  const pressed = fc.tuple(actions(0), when).map(([each, when]) => group([button(...each)], { when }));
  const blocks = list(pressed, 3);
  const parts = { blocks, inPart: blocks, inRow: blocks, inSection: blocks, onChange: actions(0), submit: actions(0) };
  const named = { c0: call(1), c1: call(2), inner: call(0), a0: actions(1), a1: actions(2), shown: hole };
  return fc.record({ ...parts, ...named }).map((made) => {
    const { onChange, submit, c0, c1, a0, a1 } = made;
    const own = [
      ...made.blocks,
      radio('pick', [1, 2], { onChange }),
      text('pin', { sensitive: true, onChange }),
      use('p', 'first'),
      use('p', 'second', { params: { word: 2 } }),
      repeat('rows', [text('own'), ...made.inRow]),
      sections(
        section('early', made.inSection, { submit }),
        section('later', [text('late'), ...made.inSection], { submit }),
      ),
    ];
    return inARow(
      { one: [number('a', { optional: true })], two: { blocks: own, submit }, three: made.blocks },
      {
        config: { on: true },
        vars: { count: { default: 0 } },
        values: { double: '{{answers.a * 2}}' },
        dialogs: { help: dialog([says('It is {{answers.a}}.')]) },
        parts: {
          p: {
            params: { word: 'one' },
            blocks: [text('own'), ...made.inPart, button({ call: 'inner' })],
            calls: { inner: made.inner },
          },
        },
        calls: { c0, c1 },
        actions: { a0, a1 },
      },
    );
  });
}

function outcomeOf(journey, mayShare) {
  const files = filesFrom(whole(journey));
  const { findings, program, resolved } = analyse(files, { mayShare });
  const advice = resolved ? located(adviceOn(resolved.model, !!program), resolved.locate, linesIn(files)) : [];
  return {
    findings: inOrder([...findings, ...advice]),
    program: JSON.stringify(program),
    size: resolved?.model.expansion,
  };
}

test.each([
  ['mostly sound', false, ['maybe-unanswered', 'constant-condition']],
  ['faulty', true, ['unknown-name', 'cycle', 'sensitive-read', 'read-before-asked', 'action-in-submit']],
])('sharing changes neither the findings nor the program of %s journeys', (_, isWild, rules) => {
  const found = new Set();
  const property = fc.property(journeys(isWild), (journey) => {
    const outcome = outcomeOf(journey, false);
    expect(outcomeOf(journey, true)).toEqual(outcome);
    for (const { rule } of outcome.findings) found.add(rule);
  });
  fc.assert(property, { seed: 3, numRuns: Number(process.env.PROPERTY_RUNS ?? 25), endOnFailure: true });
  expect([...found]).toEqual(expect.arrayContaining(rules));
});

const run = button({ run: 'shared' });
const running = (blocks, shared, rest = {}, screen = {}) => form(blocks, { actions: { shared }, ...rest }, screen);
const twice = (part) => ({ parts: { p: { ...part, blocks: [text('own'), run, ...(part.blocks ?? [])] } } });
const uses = [use('p', 'first'), use('p', 'second')];
const sending = (name, more) => text(name, { onChange: [{ call: 'send' }], ...more });
const checking = (id, blocks) => section(id, blocks, { submit: [{ run: 'shared' }] });

test.each([
  ['"here"', running(uses, [{ notify: '{{here.own}}' }], twice({}))],
  ['a field to focus', running(uses, [{ focus: 'own' }], twice({}))],
  ["a part's call", running(uses, [{ call: 'inner' }], twice({ calls: { inner: post(1) } }))],
  ['a key with a hole', running([run, use('p')], [{ log: 'it', data: { '{{1}}': 1 } }], twice({}))],
  ['a submit', running([], [{ restart: true }], {}, { onEnter: [{ run: 'shared' }], submit: [{ run: 'shared' }] })],
  [
    'the section that sends',
    running([sections(checking('a', []), checking('b', [text('late')]))], [{ log: 'it', data: '{{answers.late}}' }]),
  ],
  [
    'a sensitive "value"',
    form([sending('a'), sending('b', { sensitive: true })], { calls: { send: { url: '/a/{{value}}' } } }),
  ],
  [
    'the depth',
    running([run, button({ run: 'n0' })], [{ run: 'last' }], {
      actions: {
        ...Object.fromEntries(times(63, (n) => [`n${n}`, [{ run: n < 62 ? `n${n + 1}` : 'shared' }]])),
        shared: [{ run: 'last' }],
        last: [],
      },
    }),
  ],
])('places that differ in %s do not share', (_, journey) => {
  expect(outcomeOf(journey, true)).toEqual(outcomeOf(journey, false));
});

import { expect, test } from 'vitest';
import { runScenario } from '../../../engine/scenario/index.ts';
import { choice, compiled, post, text } from '../harness.ts';
import { BOOLEAN, box, button, date, explored, inARow, number, object, option, rule, STRING } from './harness.ts';

test('a dead end behind three conditions, one on a reply, is found and written as a shortest scenario', () => {
  const { discoveries } = explored({
    config: { large: 250 },
    values: { isLarge: '{{answers.staff * 2 > config.large}}' },
    calls: {
      unrelated: { url: '/api/news', returns: object({ text: STRING }) },
      check: post({}, { returns: object({ Flag: STRING }), result: { flagged: "{{reply.Flag == 'Y'}}" } }),
    },
    screens: {
      kind: {
        blocks: [choice('radio', 'kind', ['shop', 'farm', 'mill']), text('note', { optional: true })],
        next: [{ when: "answers.kind == 'mill'", go: 'size' }, { go: 'done' }],
      },
      size: {
        blocks: [number('staff', { integer: true, min: 1 }), button('News', { call: 'unrelated' })],
        next: [{ when: 'values.isLarge', go: 'check' }, { go: 'done' }],
      },
      check: { submit: [{ call: 'check' }], next: [{ when: 'results.check.flagged', go: 'trap' }, { go: 'done' }] },
      trap: { blocks: [choice('radio', 'plan', [option('small', 'answers.staff < 10')])], next: 'done' },
      done: { final: true },
    },
  });
  expect(discoveries).toMatchObject([
    { kind: 'dead end', screen: 'trap', message: '"plan" must be answered, but has no option on offer.' },
  ]);
  expect(discoveries[0].scenario).toEqual({
    title: 'Dead end on "trap"',
    replies: { check: [{ body: { Flag: 'Y' } }] },
    steps: [
      { open: '/' },
      { answer: { kind: 'mill' } },
      { submit: true },
      { answer: { staff: 126 } },
      { submit: true },
      { submit: true },
      { submit: true },
      { expect: { screen: 'trap', errors: { plan: 'Select an option for “plan”' } } },
    ],
  });
});

test('a scenario takes the shorter way, even if the longer one was found first', () => {
  const first = {
    blocks: [choice('radio', 'way', ['long', 'short'])],
    next: [{ when: "answers.way == 'short'", go: 'c' }, { go: 'b' }],
  };
  const last = { blocks: [number('n', { max: 5, ...rule('value > 5') })] };
  const [{ scenario }] = explored(inARow([first, { blocks: [text('name')] }, last]), { limit: 2 }).discoveries;
  expect(scenario.steps.slice(0, -1)).toEqual([
    { open: '/' },
    { answer: { way: 'short' } },
    { submit: true },
    { answer: { n: 1 } },
    { submit: true },
  ]);
});

const slots = (more = {}) => ({ url: '/api/slots', returns: { type: 'array', items: STRING, ...more } });
const pickSlot = {
  onEnter: [{ call: 'slots' }],
  blocks: [{ ...choice('radio', 'slot', []), options: { from: 'results.slots' } }],
};
const staying = (when, go = 'end') => [{ when, stay: 'No' }, { go }];
const bigSlots = (more) =>
  inARow([{ onEnter: [{ call: 'slots' }] }, { blocks: [{ ...choice('radio', 'slot', []), options: BIG_SLOTS }] }], {
    calls: { slots: slots({ items: { ...object({ id: STRING, big: BOOLEAN }), required: ['id', 'big'] }, ...more }) },
  });
const BIG_SLOTS = { from: 'results.slots.filter(slot => slot.big)', value: '{{item.id}}', label: '{{item.id}}' };
const rooms = (more) => ({
  type: 'repeat',
  name: 'rooms',
  label: 'Rooms',
  blocks: [number('area', { min: 1, max: 50 })],
  ...more,
});
const AREA = 'sum(answers.rooms.map(room => room.area))';
const people = ['x', 'y', 'z'].map((name) => number(name, { integer: true, min: 0, max: 6, default: 3 }));
const tier = { check: post({}, { returns: object({ tier: { enum: ['low', 'mid', 'top'] } }) }) };

test.each(
  Object.entries({
    'three unrelated conditions each withdraw one option': inARow(
      [
        { blocks: [box('x'), number('n')], submit: [{ call: 'check' }] },
        {
          blocks: [
            choice('select', 'c', [
              option('p', '!answers.x'),
              option('q', 'answers.n < 70'),
              option('r', "results.check.tier != 'top'"),
            ]),
          ],
        },
      ],
      { calls: tier },
    ),
    'one number falls between two options': inARow([
      { blocks: [number('n')] },
      { blocks: [choice('radio', 'c', [option('p', 'answers.n < 50'), option('q', 'answers.n > 50')])] },
    ]),
    'an earlier answer puts min above max': inARow([
      { blocks: [number('n', { min: 0 })] },
      { blocks: [number('m', { min: '{{answers.n + 10}}', max: 500 })] },
    ]),
    'a rule contradicts a limit': inARow([
      { blocks: [number('budget', { min: 0, default: 9000 })] },
      { blocks: [number('m', { min: 100, ...rule('value <= answers.budget / 10') })] },
    ]),
    'three numbers must all be high': inARow([
      { blocks: people },
      { next: staying('answers.x + answers.y + answers.z > 16') },
    ]),
    'three numbers must all be low': inARow([
      { blocks: people },
      { next: staying('answers.x + answers.y + answers.z < 1') },
    ]),
    'a sum takes the most rows, and another answer': inARow([
      { blocks: [rooms({ max: 5 }), box('x')] },
      { next: staying(`${AREA} > 240 && answers.x`) },
    ]),
    'a sum takes more rows, and they have no limit': inARow([{ blocks: [rooms()] }, { next: staying(`${AREA} > 60`) }]),
    'arithmetic in a rule contradicts the limits': inARow([
      {},
      { blocks: [number('n', { min: 1, max: 10, ...rule('value * 2 > 20') })] },
    ]),
    'an earlier answer makes every sum too large': inARow([
      { blocks: [number('n', { min: 13 })] },
      { blocks: [number('t', { min: 0 })], next: staying('answers.t + answers.n > 10') },
    ]),
    'a filtered list may be empty': bigSlots({ minItems: 0 }),
    'every item of a list may be filtered out': bigSlots({ minItems: 1 }),
    'no date is left': inARow([
      { blocks: [date('from')] },
      { blocks: [date('to', { min: '{{answers.from}}', max: '{{addDays(visit.today, 60)}}' })] },
    ]),
    'next stays for an earlier answer': inARow([
      { blocks: [text('code')] },
      { blocks: [text('name')], next: staying("answers.name == 'x' || answers.code.startsWith('ZZ')") },
    ]),
    'next stays for every answer within the limits': inARow([
      { blocks: [box('x')] },
      { blocks: [number('n', { max: 50 })], next: staying('answers.x && answers.n <= 100') },
    ]),
    'submit stays for an earlier reply': inARow(
      [{ submit: [{ call: 'check' }] }, { submit: [{ when: "results.check.tier == 'mid'", stay: 'No' }] }],
      { calls: tier },
    ),
    'an earlier button set a variable': inARow(
      [{ blocks: [button('Lock', { set: 'vars.locked', to: true })] }, { next: staying('vars.locked') }],
      { vars: { locked: { default: false } } },
    ),
    'the next screen sends the visitor back': inARow([
      { blocks: [box('x')] },
      { blocks: [text('name')] },
      { onEnter: [{ when: 'answers.x', go: 'b' }] },
    ]),
    'a failed onEnter offers no retry': inARow([{}, pickSlot], {
      calls: { slots: { ...slots({ minItems: 1 }), onError: [{ log: 'noSlots' }] } },
    }),
    'the schema says that a list of options may be empty': inARow([{}, pickSlot], {
      calls: { slots: slots({ minItems: 0 }) },
    }),
    'a later section cannot be completed': inARow([
      { blocks: [box('x')] },
      {
        blocks: [
          {
            type: 'sections',
            blocks: [
              { type: 'section', id: 'one', title: 'One', blocks: [text('name')] },
              {
                type: 'section',
                id: 'two',
                title: 'Two',
                blocks: [box('ok', { optional: false, ...rule('!answers.x') })],
              },
            ],
          },
        ],
      },
    ]),
    'a row of a repeat cannot be filled in': inARow([
      { blocks: [number('most', { default: 9 })] },
      {
        blocks: [
          { type: 'repeat', name: 'rows', label: 'Rows', blocks: [number('n', { min: 5, max: '{{answers.most}}' })] },
        ],
      },
    ]),
    'a link leads to a screen that cannot be passed': {
      ...inARow([{}, { next: staying("visit.query.offer == 'old'") }]),
      start: [{ when: 'visit.query.offer != null', go: 'b' }, { go: 'a' }],
    },
    'a help link is no way on': inARow(
      [{ blocks: [box('x')] }, { blocks: [{ type: 'link', label: 'Help', go: 'help' }], next: staying('answers.x') }],
      { screens: { help: { openWhen: 'true' } } },
    ),
  }),
)('a dead end is found where %s', (_, journey) => {
  expect(explored(journey).found).toEqual(['dead end on b']);
});

test('a list of options that the schema does not promise to fill is a warning', () => {
  expect(explored(inARow([pickSlot], { calls: { slots: slots() } })).found).toEqual(['empty on a']);
});

test('a filtered list whose length the schema leaves open is a warning', () => {
  expect(explored(bigSlots()).found).toEqual(['empty on b']);
});

test.each([
  ['2026-12-31', 'dead end', '2027-01-15'],
  ['2027-03-31', 'empty', '2027-04-01'],
])('a date from today until %s is reported as %s, with the day', (max, kind, day) => {
  const { discoveries } = explored(inARow([{ blocks: [date('x', { min: '{{visit.today}}', max })] }]));
  expect(discoveries).toMatchObject([{ kind, message: expect.stringContaining(`When today is ${day}: No answer`) }]);
});

test('a dead end that has nothing to do with the date does not name it', () => {
  const blocks = [date('x', { min: '{{visit.today}}' }), number('n', { max: 5, ...rule('value > 5') })];
  expect(explored(inARow([{ blocks }])).discoveries).toMatchObject([
    { kind: 'dead end', message: expect.stringMatching(/^No answer to "n"/) },
  ]);
});

test('an answer that could not be thought of is not called a dead end', () => {
  const { found, missed } = explored(
    inARow([{ blocks: [text('word', rule("value.replaceAll('q', 'qq').length == value.length + 40"))] }]),
  );
  expect(found).toEqual(['unsolved on a']);
  expect(missed).toContain('screen: end');
});

const bouncing = (onEnter, rest = {}) =>
  inARow([{ blocks: [box('x'), text('name', { optional: true })] }, { onEnter: [{ when: 'answers.x', go: 'side' }] }], {
    ...rest,
    screens: { side: { openWhen: 'answers.x', onEnter } },
  });

test('screens that send the visitor to each other are an error', () => {
  expect(explored(bouncing([{ go: 'b' }])).discoveries).toMatchObject([
    { kind: 'error', message: expect.stringContaining('in a loop') },
  ]);
});

test('calls without end are an error, whose scenario fails there', () => {
  const { discoveries, subject } = explored(
    bouncing([{ call: 'ping' }, { go: 'b' }], { calls: { ping: { url: '/api/ping' } } }),
  );
  expect(discoveries).toMatchObject([
    { kind: 'error', message: 'The call "ping" is made over and over, with no end.' },
  ]);
  const [{ failure }] = runScenario(subject, discoveries[0].scenario);
  expect(failure.message).toContain('Step 3: The journey keeps making the call "ping"');
});

test('leaving for a host that is not allowed is an error', () => {
  const returns = object({ away: BOOLEAN, url: { type: 'string', format: 'uri' } });
  const next = [{ when: 'results.pay.away', leave: '{{results.pay.url}}' }, { go: 'end' }];
  const journey = inARow([{ submit: [{ call: 'pay' }], next }], { calls: { pay: post({}, { returns }) } });
  expect(explored(journey).discoveries).toMatchObject([
    { kind: 'error', message: expect.stringContaining('allowedHosts') },
  ]);
  expect(explored({ ...journey, allowedHosts: ['pay.example'] }).found).toEqual([]);
});

test('an exception is an error, whose scenario fails there', () => {
  const link = { type: 'link', label: 'Again', go: 'a', when: 'answers.x' };
  const subject = compiled(inARow([{ blocks: [box('x')] }, { blocks: [link] }]));
  subject.journey.program.screens[1].blocks[0].go = 'nowhere';
  const { discoveries } = explored(subject);
  expect(discoveries).toMatchObject([{ kind: 'error', screen: 'b', message: expect.stringContaining('"nowhere"') }]);
  const [{ failure }] = runScenario(subject, discoveries[0].scenario);
  expect(failure.message).toMatch(/^Step 4: The engine stopped with an error: .*"nowhere"/);
});

test('a branch that cannot be reached comes with a scenario to where it is decided', () => {
  const next = [{ when: 'answers.n > 100', go: 'huge' }, { go: 'end' }];
  const { found, unreached } = explored(
    inARow([{ blocks: [number('n', { max: 50 }), text('note', { optional: true })] }, { next }], {
      screens: { huge: {} },
    }),
  );
  expect(found).toEqual([]);
  expect(unreached).toHaveLength(1);
  expect(unreached[0].targets.map(({ kind }) => kind)).toEqual(['row', 'condition', 'screen']);
  expect(unreached[0].nearest.scenario.steps).toEqual([
    { open: '/' },
    { answer: { n: 1 } },
    { submit: true },
    { submit: true },
    { expect: { screen: 'end' } },
  ]);
});

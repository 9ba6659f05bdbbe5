import { expect, test } from 'vitest';
import { endingOf } from '../../../cli/test/explore.ts';
import { explore } from '../../../engine/explore/index.ts';
import { choice, compiled, text } from '../harness.ts';
import { box, button, explored, inARow, number, object, rule, STRING } from './harness.ts';

const vars = { ready: { default: false } };
const getReady = { set: 'vars.ready', to: true };
const untilReady = { rules: [{ test: 'vars.ready', message: 'Not yet' }] };
const dialog = (more) => ({ dialogs: { ask: { title: 'Ask', blocks: [], ...more } } });
const open = { open: 'ask' };
const read = (more) => ({ method: 'GET', url: '/api/read', ...more });

test.each([
  ['a dialog that opens on arrival', inARow([{ onEnter: [open] }], dialog({}))],
  [
    'a dialog with a hard question',
    inARow([{ blocks: [button('Open', open)], ...untilReady }], {
      vars,
      ...dialog({ blocks: [number('size', rule('value == 77'))], submit: [getReady] }),
    }),
  ],
  [
    'a dialog whose button clears the way',
    inARow(
      [
        {
          submit: [
            { when: '!vars.ready', ...open },
            { when: '!vars.ready', stay: 'Confirm' },
          ],
        },
      ],
      {
        vars,
        ...dialog({ blocks: [button('Yes', getReady, { close: 'ask' })] }),
      },
    ),
  ],
  [
    'a dialog of the shell that clears the way',
    inARow([untilReady], { vars, shell: { footer: [button('Open', open)] }, ...dialog({ submit: [getReady] }) }),
  ],
  [
    'a button inside closed details',
    inARow([{ blocks: [{ type: 'details', title: 'More', blocks: [button('Go', getReady)] }], ...untilReady }], {
      vars,
    }),
  ],
  [
    'the button of an option',
    inARow(
      [
        {
          blocks: [
            choice('cards', 'plan', [{ value: 'a', label: 'A', button: { label: 'Read', actions: [getReady] } }]),
          ],
          ...untilReady,
        },
      ],
      { vars },
    ),
  ],
  ['a submit that waits for a tick', inARow([{ blocks: [box('agreed')], submitWhen: 'answers.agreed' }])],
  [
    'a screen that the shell submits',
    inARow([{ blocks: [text('name')], submitLabel: false }], { shell: { aside: [button('Next', { submit: true })] } }),
  ],
  [
    'quantities that must add up',
    inARow([
      {
        blocks: [choice('quantities', 'kit', ['a', 'b'], { max: 4 })],
        rules: [{ test: 'sum(answers.kit.map(line => line.quantity)) > 5', message: 'More' }],
      },
    ]),
  ],
  [
    'a bot check, a token and a long poll',
    inARow(
      [
        {
          blocks: [{ type: 'botCheck', name: 'human', call: 'challenge' }],
          submit: [{ call: 'send' }, { call: 'status' }],
        },
      ],
      {
        calls: {
          challenge: read(),
          token: read({ returns: object({ token: STRING }), result: '{{reply.token}}' }),
          send: { method: 'POST', url: '/api/send', token: 'token', body: { proof: '{{answers.human}}' } },
          status: read({
            returns: object({ state: { enum: ['busy', 'done'] } }),
            poll: { while: "reply.state != 'done'", times: 50, everyMs: 1000 },
          }),
        },
      },
    ),
  ],
])('every branch is reached, with no alarm, past %s', (_, journey) => {
  expect(explored(journey)).toMatchObject({ found: [], missed: [], isCutShort: false });
});

test('a screen that only points elsewhere, for some visitors, is a result', () => {
  const link = { type: 'link', label: 'Partner', url: 'https://example.com/' };
  const blocks = [link, { ...button('Next', { submit: true }), when: 'answers.local' }];
  const journey = inARow([{ blocks: [box('local')] }, { blocks, submitLabel: false, submitWhen: 'answers.local' }]);
  expect(explored(journey).discoveries).toEqual([]);
});

const stranded = { blocks: [number('size', { min: 5, ...rule('value < 5') })] };

test.each([
  [
    'a rule of the step can never hold',
    inARow([{ blocks: [number('size', { min: 5 })], rules: [{ test: 'answers.size < 5', message: 'No' }] }]),
  ],
  ['the submit button is never enabled', inARow([{ submitWhen: 'vars.ready' }], { vars })],
  [
    'only the shell leaves',
    inARow([stranded], { shell: { footer: [button('Quit', { leave: 'https://example.com/' })] } }),
  ],
  ['a dialog only informs', inARow([{ blocks: [...stranded.blocks, button('Open', open)] }], dialog({}))],
  [
    'only the shell submits',
    inARow([{ ...stranded, submitLabel: false }], { shell: { aside: [button('Next', { submit: true })] } }),
  ],
])('a dead end is found where %s', (_, journey) => {
  expect(explored(journey).found).toEqual(['dead end on a']);
});

test('logging and a countdown add no visits, and the logging call is not missed', () => {
  const blocks = [box('agreed'), text('name', { when: 'answers.agreed' })];
  const busy = explored(
    inARow([{ blocks }], {
      logging: { when: "visit.locale != 'de'", call: 'record' },
      calls: { record: { method: 'POST', url: '/api/log', body: '{{event.name}}' } },
      shell: { above: [{ type: 'countdown', until: '2030-01-01', label: 'Ends in' }] },
    }),
  );
  expect(busy).toMatchObject({ visits: explored(inARow([{ blocks }])).visits, missed: [] });
});

test('when time runs out it says so, and calls nothing unreached', () => {
  const { journey, sourceMap } = compiled(
    inARow([{ blocks: [box('agreed'), text('name', { when: 'answers.agreed' })] }]),
  );
  const settings = { seed: 1, limit: 5000, seconds: 9 };
  const result = explore(journey, sourceMap(), { ...settings, timeUsed: () => 1 });
  expect(result).toMatchObject({ visits: 1, isCutShort: true, discoveries: [], unreached: [] });
  expect(endingOf(result, settings)).toContain('Stopped at the limit of 9 seconds, after 1 visit');
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from '../cli/workspace.ts';

/** The JSON examples from a heading of the manual on. */
function examples(page: string, heading: string) {
  const text = readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), 'utf8');
  const start = text.indexOf(`# ${heading}\n`);
  if (start < 0) throw new Error(`docs/${page}.md has no heading "${heading}".`);
  return Array.from(text.slice(start).matchAll(/```json\n(.*?)```/gs), ([, json = '']) => JSON.parse(json));
}

const example = (page: string, heading: string) => examples(page, heading)[0];
const [remoteText, wording] = examples('shell', 'Remote text');
const logging = example('shell', 'Logging');
const button = (label: string, actions: object[]) => ({ type: 'button', label, actions });

const journey = {
  format: 1,
  id: 'manual',
  title: 'Manual',
  start: 'choose',
  config: { logging: false, translate: false },
  vars: { savedTo: { default: '' } },
  values: { total: '{{sum(answers.seats.map(seat => seat.quantity)) * 5}}' },
  logging: logging.logging,
  text: remoteText.text,
  calls: {
    ...logging.calls,
    ...remoteText.calls,
    ...example('calls', 'Tokens').calls,
    report: example('calls', 'Polling'),
    position: example('calls', "The visitor's position"),
    save: { method: 'POST', url: '/save', body: '{{answers.saveTo}}' },
    saveProgress: { method: 'POST', url: '/progress' },
    loadBanner: { url: '/banner' },
    challenge: { url: '/challenge' },
    pay: { method: 'POST', url: '/pay', body: { seats: '{{answers.seats}}', proof: '{{answers.proof}}' } },
  },
  dialogs: { 'save-for-later': example('dialogs', 'Dialogs') },
  shell: {
    ...example('shell', 'The shell'),
    ...example('shell', 'Idle timers'),
    ...example('shell', 'Chat'),
    above: [example('blocks', 'Steppers')],
    aside: [example('blocks', 'Panels')],
  },
  screens: {
    choose: {
      title: 'About you',
      ...example('format', "A step's rules"),
      blocks: [
        { type: 'paragraph', text: 'Hello **{{visit.query.name}}**' },
        example('blocks', 'Quantities'),
        example('blocks', 'Details'),
        { type: 'checkbox', name: 'noExtras', optional: true },
        button('Account', [{ call: 'account' }]),
        button('Report', [{ call: 'report' }]),
        button('Find me', [{ call: 'position' }]),
        button('Carry on', [...example('calls', 'Not waiting, and not minding'), { log: 'carried on' }]),
      ],
      next: 'pay',
    },
    pay: { title: 'Pay', blocks: [example('blocks', 'Bot checks')], submit: [{ call: 'pay' }], next: 'done' },
    done: { title: 'Done', final: true },
  },
};

const token = (accessToken: string) => ({ body: { accessToken } });
const replies = { signIn: [token('one'), token('two')], loadBanner: [{ status: 404 }], save: [{}], pay: [{}] };
const toPay = [{ answer: { seats: { child: 2 }, extras: ['map'] } }, { press: 'Check out' }];

const EVENTS = [
  ['screen', 'choose'],
  ['busy', 'start'],
  ['busy', 'end'],
  ['action', 'chat'],
];

const SCENARIOS: Record<string, { steps: object[]; replies?: object; config?: object }> = {
  "a step's rule": {
    steps: [
      { submit: true },
      { expect: { shows: ['Choose an extra, or say that you want none.'] } },
      { wait: 2000 },
      { expect: { focus: 'extras' } },
    ],
  },
  'quantities, details, a panel, a stepper and a bot check': {
    steps: [
      ...toPay,
      { expect: { screen: 'pay', shows: ['$10.00', 'Delivery is free.', 'I am not a robot', 'Privacy'] } },
      { press: 'Choose' },
      { expect: { screen: 'choose', shows: ['1 chosen'] } },
      { submit: true },
      { answer: { proof: true } },
      { submit: true },
      { expect: { screen: 'done', sent: { pay: [{ seats: [{ value: 'child', quantity: 2 }], proof: 'proof' }] } } },
    ],
  },
  'an idle timer and a dialog': {
    steps: [
      ...toPay,
      { wait: 299_999 },
      { expect: { dialog: null } },
      { wait: 1 },
      { answer: { saveTo: 'ann@example.com' } },
      { press: 'Save' },
      { expect: { dialog: null, that: ["vars.savedTo == 'ann@example.com'"] } },
    ],
  },
  'a token': {
    replies: { account: [{ status: 401 }, {}] },
    steps: [
      { press: 'Account' },
      {
        expect: {
          requested: { account: ['one', 'two'].map((each) => ({ headers: { Authorization: `Bearer ${each}` } })) },
        },
      },
    ],
  },
  polling: {
    replies: { report: [{ body: { status: 'pending' } }] },
    steps: [
      { press: 'Report' },
      { wait: 60_000 },
      { expect: { sent: { report: Array(11).fill(null) }, that: ["results.report.status == 'pending'"] } },
    ],
  },
  'a refused position': {
    replies: { position: [{ fail: 'network' }] },
    steps: [{ press: 'Find me' }, { expect: { shows: ['We could not tell where you are.'] } }],
  },
  'background and optional calls': {
    replies: { saveProgress: [{ delayMs: 5000 }] },
    steps: [{ press: 'Carry on' }, { expect: { logged: ['carried on'], that: ['calls.saveProgress.pending'] } }],
  },
  'chat and logging': {
    config: { logging: true },
    replies: { loadBanner: [{}] },
    steps: [
      { chat: { conversation: 'c-1' } },
      { wait: 3300 },
      { expect: { logged: ['chat'], that: ['visit.hasChat'] } },
      {
        expect: {
          requested: {
            sendEvent: EVENTS.map(([type, name]) => ({ body: { type, name } })),
          },
        },
      },
    ],
  },
  'remote text': {
    config: { translate: true },
    replies: { wording: [{ body: wording }] },
    steps: [{ open: '/?name=Ann' }, { expect: { shows: ['Sobre usted', 'Hola, Ann', 'Your order'] } }],
  },
};

test.each(Object.entries(SCENARIOS))("the manual's examples work: %s", async (title, scenario) => {
  const { journey: run } = workspace({
    'a/journey.json': journey,
    'a/assets/logo.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
    'a/scenarios/a.json': { title, ...scenario, replies: { ...replies, ...scenario.replies } },
  });
  const { out, err } = await run(['test', 'a']);
  expect(out + err).toContain('1 passed, 0 failed');
});

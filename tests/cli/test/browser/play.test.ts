import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SOUND, workspace } from '../../workspace.ts';

vi.setConfig({ testTimeout: 240_000 });

const FIXTURES = join(import.meta.dirname, '../../../fixtures');
const LIVE = { env: process.env, stopSignal: () => new AbortController().signal };

const scenario = (title: string, ...steps: object[]) => ({ title, steps });

test.each([
  ['callback', '1 passed, 0 failed\n'],
  ['every-step', '3 passed, 0 failed\n'],
  ['surrounded', '3 passed, 0 failed\n'],
])('the %s journey passes, with and without a browser', async (name, lastLine) => {
  const { journey } = workspace();
  const headless = await journey(['test', join(FIXTURES, name)]);
  expect(headless.out.slice(-lastLine.length)).toBe(lastLine);
  expect(await journey(['test', join(FIXTURES, name), '--browser'], LIVE)).toEqual({ ...headless, code: 0 });
});

test('grids and ratings can be answered in a browser', async () => {
  const grid = { type: 'grid', rows: [{ name: 'row', label: 'Row' }], options: [{ value: 'a' }, { value: 'b' }] };
  const blocks = [
    ...SOUND.screens.ask.blocks,
    { ...grid, name: 'one', label: 'One' },
    { ...grid, name: 'many', label: 'Many', multiple: true },
    { type: 'rating', name: 'score', label: 'Score' },
    { type: 'rating', name: 'stars', label: 'Stars', look: 'stars' },
  ];
  const { journey } = workspace({
    'a/journey.json': { ...SOUND, screens: { ...SOUND.screens, ask: { ...SOUND.screens.ask, blocks } } },
    'a/scenarios/all.json': scenario(
      'All',
      { answer: { 'one.row': 'b', 'many.row': ['a', 'b'], score: 2, stars: 4 } },
      {
        expect: {
          that: ["answers.one.row == 'b' && answers.many.row.length == 2", 'answers.score + answers.stars == 6'],
        },
      },
    ),
  });
  expect(await journey(['test', 'a', '--browser'], LIVE)).toEqual({
    code: 0,
    out: 'pass  All\n1 passed, 0 failed\n',
    err: '',
  });
});

test('a wrong expectation fails in the same words, and at the same place, as without a browser', async () => {
  const { journey } = workspace({
    'a/journey.json': SOUND,
    'a/scenarios/shows.json': scenario('Text', { answer: { name: 'Al' } }, { expect: { shows: ['Goodbye'] } }),
    'a/scenarios/screen.json': scenario('Screen', { submit: true }, { expect: { screen: 'done' } }),
    'a/scenarios/history.json': scenario('History', { open: '/' }, { back: true }),
  });
  const inBrowser = await journey(['test', 'a', '--browser', '--coverage'], LIVE);
  expect(inBrowser).toEqual(await journey(['test', 'a', '--coverage']));
  expect(inBrowser.code).toBe(1);
  expect(inBrowser.out).toContain(
    'Step 2: Expected the screen to show "Goodbye", but it shows: "Ask", "Name", "Al", "Continue".',
  );
  expect(inBrowser.out).toMatch(/0 passed, 3 failed\n$/);
});

test('a theme fails the scenarios that meet its faults, which only a browser can see', async () => {
  const blocks = [...SOUND.screens.ask.blocks, { type: 'paragraph', size: 'small', text: 'Small print' }];
  const done = { ...SOUND.screens.done, blocks: [{ type: 'heading', text: 'Thank you' }] };
  const { journey } = workspace({
    'a/journey.json': { ...SOUND, screens: { ask: { ...SOUND.screens.ask, blocks }, done } },
    'a/theme.css': '.journey-error, .journey-heading { color: #ccc !important } [data-size=small] { display: none }',
    'a/scenarios/1.json': scenario('Errors', { submit: true }),
    'a/scenarios/2.json': scenario('Later screen', { answer: { name: 'Al' } }, { submit: true }),
    'a/scenarios/3.json': scenario('Hidden', { expect: { shows: ['Small print'] } }),
    'a/scenarios/4.json': scenario('Neither', { expect: { screen: 'ask' } }),
  });
  expect((await journey(['test', 'a'])).code).toBe(0);
  const { code, out } = await journey(['test', 'a', '--browser'], LIVE);
  expect(code).toBe(1);
  expect(out).toMatch(/1\.json:5:\d+: Step 1: The screen "ask" fails an accessibility check, while it shows errors:/);
  expect(out).toMatch(/Step 2: The screen "done" fails an accessibility check:\n.*\[color-contrast\]\n.*Thank you/);
  expect(out).toContain('Expected the screen to show "Small print", but it shows: "Ask", "Name", "Continue".');
  expect(out).toMatch(/pass {2}Neither\n1 passed, 3 failed\n$/);
});

/** Another server, which counts who comes to it. */
async function otherHost() {
  const host = { url: '', connections: 0 };
  const server = createServer((socket) => {
    host.connections += 1;
    socket.destroy();
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  host.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return host;
}

test('no call, image or departure reaches another server', async () => {
  const host = await otherHost();
  const ask = {
    title: 'Ask',
    blocks: [{ type: 'image', url: `${host.url}/logo.png`, alt: 'Logo' }],
    submit: [{ call: 'save' }],
    next: [{ leave: `${host.url}/bye` }],
  };
  const calls = { save: { method: 'DELETE', url: `${host.url}/save`, body: { a: 1 } } };
  const left = { expect: { left: `${host.url}/bye`, sent: { save: [{ a: 1 }] } } };
  const { journey } = workspace({
    'a/journey.json': { ...SOUND, calls, screens: { ask } },
    'a/scenarios/1.json': { ...scenario('Leaves', { submit: true }, left, { back: true }), replies: { save: [{}] } },
  });
  expect(await journey(['test', 'a', '--browser'], LIVE)).toMatchObject({ out: 'pass  Leaves\n1 passed, 0 failed\n' });
  expect(host.connections).toBe(0);
});

test('a breach of the security policy fails the scenario', async () => {
  const host = await otherHost();
  const { journey } = workspace({
    'a/journey.json': SOUND,
    'a/theme.css': `@import url("${host.url}/fonts.css");`,
    'a/scenarios/1.json': scenario('Opens', { open: '/' }),
  });
  const { code, out } = await journey(['test', 'a', '--browser'], LIVE);
  expect(code).toBe(1);
  expect(out).toMatch(/Step 1: The page at \/ broke the security policy: .*fonts\.css/);
});

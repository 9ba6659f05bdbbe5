import { EventEmitter, once } from 'node:events';
import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { SOUND, workspace } from '../workspace.ts';

const WAITING = 'Watching a for changes. Press Ctrl+C to stop.\n';
const opens = (title: string) => ({ title, steps: [{ expect: { screen: 'ask' } }] });

/** `nextRun` gives all that is printed up to the end of the next run. */
function watching(files: Record<string, string | object> = {}, ...flags: string[]) {
  const space = workspace({ 'a/journey.json': SOUND, ...files });
  const controller = new AbortController();
  const events = new EventEmitter();
  let printed = '';
  const print = (text: string) => {
    printed += text;
    events.emit('print');
  };
  const stopSignal = () => controller.signal;
  const ended = space.journey(['test', 'a', '--watch', ...flags], { out: print, err: print, stopSignal });
  const stop = () => {
    controller.abort();
    return ended;
  };
  onTestFinished(async () => void (await stop()));

  async function nextRun(): Promise<string> {
    while (!printed.includes(WAITING)) await once(events, 'print');
    const [run = '', ...rest] = printed.split(WAITING);
    printed = rest.join(WAITING);
    return run;
  }
  return { ...space, nextRun, stop, path: (name: string) => join(space.cwd, name) };
}

test('it runs again when a file is added in a new folder, renamed or deleted', async () => {
  const { write, path, nextRun } = watching();
  expect(await nextRun()).toContain('0 passed, 0 failed');
  write('a/scenarios/one.json', opens('One'));
  expect(await nextRun()).toContain('Changed: a/scenarios/one.json\npass  One\n1 passed');
  renameSync(path('a/scenarios/one.json'), path('a/scenarios/two.json'));
  expect(await nextRun()).toContain('a/scenarios/two.json');
  rmSync(path('a/scenarios'), { recursive: true });
  while (!(await nextRun()).includes('0 passed, 0 failed'));
});

test('it follows a file through one save by renaming after another', async () => {
  const { write, path, nextRun } = watching({ 'a/scenarios/one.json': opens('One') });
  await nextRun();
  for (const title of ['Second', 'Third']) {
    write('a/scenarios/.one.json.swp', opens(title));
    renameSync(path('a/scenarios/.one.json.swp'), path('a/scenarios/one.json'));
    expect(await nextRun()).toContain(`pass  ${title}`);
  }
});

test('files that change together make one run, to which data and droppings add nothing', async () => {
  const { write, nextRun } = watching({ 'a/scenarios/one.json': opens('One'), 'a/theme.css': '' });
  await nextRun();
  for (const name of ['.data/journey.db', 'journey.json~', '#journey.json#', 'scenarios/4913']) write(`a/${name}`, '');
  write('a/scenarios/one.json', opens('Uno'));
  write('a/theme.css', 'p {}');
  expect(await nextRun()).toContain('Changed: a/scenarios/one.json, a/theme.css\n');
});

test('it shows the findings of a broken journey, outlives a missing one, and goes on with its other flags', async () => {
  const { write, path, nextRun } = watching({ 'a/journey.json': { ...SOUND, start: 'aks' } }, '--coverage');
  expect(await nextRun()).toContain('Did you mean "ask"?');
  rmSync(path('a/journey.json'));
  expect(await nextRun()).toContain('"a" is not a journey.');
  write('a/journey.json', SOUND);
  expect(await nextRun()).toMatch(/0%[^]*0 passed, 0 failed/);
});

test('it exits 0 when it is stopped, and 2 if there is no folder to watch', async () => {
  const { nextRun, stop, journey } = watching();
  await nextRun();
  expect((await stop()).code).toBe(0);
  expect((await journey(['test', 'b', '--watch'])).code).toBe(2);
});

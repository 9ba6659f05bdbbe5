import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect as briefly, test } from './support/test.ts';

// An edit may reload the story's page, which is hundreds of unbundled modules.
const expect = briefly.configure({ timeout: 60_000 });

const BIN = join(import.meta.dirname, '../../bin/journey.js');

/** Loaded into each of the command's processes: notes, and refuses, any fetch that is not for this machine. */
const OFFLINE = `
import { appendFileSync } from 'node:fs';
const original = fetch;
globalThis.fetch = async (url, options) => {
  if (String(url).startsWith('http://127.0.0.1:')) return original(url, options);
  appendFileSync(new URL('fetched.txt', import.meta.url), String(url));
  throw new Error('Offline');
};`;

const logo = (width: number) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="10"/>`;
const journey = (screen: object, others = {}) =>
  JSON.stringify({
    format: 1,
    id: 'hello',
    title: 'Hello',
    start: 'first',
    screens: { first: { blocks: [{ type: 'image', url: 'assets/logo.svg', alt: 'Logo' }], ...screen }, ...others },
  });

test('a served preview follows edits, stays offline, and leaves nothing behind', async ({ page, allowError }) => {
  test.setTimeout(240_000);
  // On a busy machine Storybook's sidebar gives up waiting for its test statuses and checklist, which are not used.
  allowError(/UniversalStoreFollowerTimeoutError.*'storybook\/(status|test-provider|checklist)'/);
  const folder = mkdtempSync(join(tmpdir(), 'journey-e2e-'));
  function write(name: string, content: string): void {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  write('my journey/journey.json', journey({ title: 'Before' }));
  write('my journey/theme.css', '.journey { --journey-header: rgb(0, 80, 40) }');
  write('my journey/assets/logo.svg', logo(30));
  write('offline.mjs', OFFLINE);
  write('fetched.txt', '');
  const temporary = join(folder, 'tmp');
  mkdirSync(temporary);

  const offline = `--import=${pathToFileURL(join(folder, 'offline.mjs')).href}`;
  const child = spawn(process.execPath, [BIN, 'preview', '.', '--port', '0'], {
    cwd: join(folder, 'my journey'),
    env: { ...process.env, TMPDIR: temporary, NODE_OPTIONS: offline },
  });
  const closed = once(child, 'close');
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (printed += chunk));
  try {
    await expect.poll(() => printed).toMatch(/^Previewing \. at http:\/\/127\.0\.0\.1:\d+\/\n$/);
    const url = /http\S+/.exec(printed)![0];
    const story = page.frameLocator('#storybook-preview-iframe');
    const heading = story.getByRole('main').getByRole('heading', { level: 1 });
    await page.goto(url);
    await expect(heading).toHaveText('Before');
    await expect(story.getByRole('banner')).toHaveCSS('background-color', 'rgb(0, 80, 40)');
    await expect(story.getByAltText('Logo')).toHaveJSProperty('naturalWidth', 30);

    write('my journey/journey.json', journey({ titel: 'After' }));
    await expect(story.getByText('Unknown key "titel"')).toBeVisible();
    expect(printed).toContain('Unknown key "titel"');

    write('my journey/journey.json', journey({ title: 'After' }, { help: { title: 'Help', openWhen: 'true' } }));
    await expect(heading).toHaveText('After');
    await expect(page.getByText('help', { exact: true })).toBeVisible();
    expect(printed).toContain('No scenario reaches the screen "help".');

    write('my journey/assets/logo.svg', logo(50));
    await expect(story.getByAltText('Logo')).toHaveJSProperty('naturalWidth', 50);

    await page.close();
    child.kill('SIGINT');
    expect(await closed).toEqual([0, null]);
    await expect(fetch(url)).rejects.toThrow();
    expect(readFileSync(join(folder, 'fetched.txt'), 'utf8')).toBe('');
    expect(readdirSync(join(folder, 'my journey'))).toEqual(['assets', 'journey.json', 'theme.css']);
    expect(readdirSync(temporary).filter((name) => name.startsWith('journey-'))).toEqual([]);
  } finally {
    child.kill();
    await closed;
    rmSync(folder, { recursive: true });
  }
});

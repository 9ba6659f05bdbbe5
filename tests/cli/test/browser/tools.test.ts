import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { requirePeers } from '../../../../cli/optional-peers.ts';
import { bundle } from '../../../../cli/site/bundle.ts';
import { Auditor } from '../../../../cli/test/browser/audit.ts';
import { Inspector } from '../../../../cli/test/browser/inspector.ts';
import { compile } from '../../../../engine/compiler/index.ts';
import { filesFrom } from '../../../../engine/compiler/source/index.ts';
import { SOUND, workspace } from '../../workspace.ts';

test('the install line names only the packages that are missing', () => {
  const { cwd } = workspace({ 'node_modules/axe-core/package.json': { name: 'axe-core' } });
  expect(() => requirePeers('It needs them.', ['playwright-core', 'axe-core'], join(cwd, 'cli.js'))).toThrow(
    /^It needs them\..*\n\n {2}npm install --save-dev playwright-core@1\n$/,
  );
});

test('without Chromium it says how to get one, and exits 2', async () => {
  const { cwd, journey } = workspace({ 'a/journey.json': SOUND });
  const ownCopy = vi.spyOn(chromium, 'executablePath').mockReturnValue(join(cwd, 'chrome'));
  onTestFinished(() => ownCopy.mockRestore());
  expect(await journey(['test', 'a', '--browser'], { env: { PATH: cwd } })).toEqual({
    code: 2,
    out: '',
    err: expect.stringContaining('\n  npx playwright-core install chromium\n'),
  });
});

test('a page error is a fault, which names the page and leaves out the stack', () => {
  const page = Object.assign(new EventEmitter(), { url: () => 'http://127.0.0.1:1/pay' });
  const inspector = new Inspector(page as unknown as Page, 'http://127.0.0.1:1', new Auditor(''));
  page.emit('pageerror', new Error('It broke\n    at draw'));
  expect(inspector.fault?.message).toBe('The page at /pay raised an error: It broke');
});

test('a site that is built for visitors has no hook for tests', async () => {
  const { files, script } = await bundle(compile(filesFrom({ 'journey.json': SOUND })).journey!.program);
  expect(files.get(script)).toContain('journey-main');
  expect(files.get(script)).not.toMatch(/journeyProbe|x-journey-test/);
});

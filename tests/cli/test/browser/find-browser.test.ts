import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { findBrowser } from '../../../../cli/test/browser/find-browser.ts';

const PATH = mkdtempSync(join(tmpdir(), 'journey-browsers-'));
for (const name of ['chromium', 'other']) writeFileSync(join(PATH, name), '', { mode: 0o755 });
afterAll(() => rmSync(PATH, { recursive: true }));

it('takes the setting, then PATH, then leaves it to Playwright', () => {
  expect(findBrowser({ PATH, CHROMIUM: join(PATH, 'other') })).toBe(join(PATH, 'other'));
  expect(findBrowser({ PATH })).toBe(join(PATH, 'chromium'));
  expect(findBrowser({ PATH: '' })).toBeUndefined();
});

it('refuses a setting that names no program', () => {
  expect(() => findBrowser({ PATH, CHROMIUM: 'missing' })).toThrow('CHROMIUM is set to "missing"');
});

import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Browser } from 'playwright-core';
import { messageOf } from '../../report/explain-error.ts';
import { requirePeers } from '../../optional-peers.ts';
import type { Terminal } from '../../terminal.ts';
import { findBrowser } from './find-browser.ts';
import { QUIET_FLAGS } from './quiet-flags.ts';

const FLAGS = [
  // Every request is intercepted. These stop what is not a request, such as a connection opened ahead of time.
  '--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1',
  '--no-proxy-server',
  ...QUIET_FLAGS,
];

const NO_CHROMIUM = `--browser needs Chromium, and there is none on PATH. Set CHROMIUM to where Chromium or Chrome is, or install it with:

  npx playwright-core install chromium
`;

export interface Tools {
  launch: () => Promise<Browser>;
  /** The script to run in a page. */
  axe: string;
}

/** Throws, with the line that installs it, if something is missing. */
export async function findTools(env: Terminal['env']): Promise<Tools> {
  requirePeers('--browser needs Playwright and axe.', ['playwright-core', 'axe-core']);
  const { chromium } = await import('playwright-core');
  const executablePath = findBrowser(env) ?? chromium.executablePath();
  if (!existsSync(executablePath)) throw new Error(NO_CHROMIUM);
  const signals = { handleSIGINT: false, handleSIGTERM: false };
  return {
    axe: await readFile(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'),
    launch: () =>
      chromium.launch({ executablePath, args: FLAGS, ...signals }).catch((cause: unknown) => {
        const [reason] = messageOf(cause).split('\n');
        throw new Error(`${executablePath} did not start (${reason ?? ''}). Set CHROMIUM to one that does.`, { cause });
      }),
  };
}

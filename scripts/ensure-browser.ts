import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findBrowser } from '../cli/test/browser/find-browser.ts';

const INSTALL_TIMEOUT_MS = 10 * 60_000;

function attempt(command: string): void {
  console.log(`\n> ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, { env, shell: true, stdio: 'inherit', timeout: INSTALL_TIMEOUT_MS });
}

const hasBrowser = (): boolean => findBrowser() !== undefined || existsSync(chromium.executablePath());

/** Installs a Chromium for the browser tests if there is none, or exits saying how to. */
export function ensureBrowser(): void {
  // Debian's package comes first where it can be had: it brings the system libraries that Playwright's download lacks.
  const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  if (!hasBrowser() && canUseApt) attempt('apt-get update -qq && apt-get install -y -qq chromium fonts-liberation');
  if (!hasBrowser()) attempt('playwright install chromium');
  if (hasBrowser()) return;
  console.error('The browser tests need Chromium. Install it, then put it on PATH or set CHROMIUM to its location.');
  process.exit(2);
}

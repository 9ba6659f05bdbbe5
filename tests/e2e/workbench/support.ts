import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { FrameLocator, Locator, Page } from '@playwright/test';
import { test as base } from '../support/test.ts';

const ROOT = join(import.meta.dirname, '../../..');
const BIN = join(ROOT, 'bin/journey.js');

export interface Bench {
  /** A copy of the journey, in a git repository of its own. */
  folder: string;
  preview: FrameLocator;
  read: (file: string) => string;
  write: (file: string, text: string) => void;
  /** The lines that have been added and removed since the copy was made, by file. */
  diff: () => Record<string, string[]>;
  /** Runs a command of the CLI beside the copy, and gives what it printed. */
  journey: (...args: string[]) => string;
}

/** `openBench` copies a folder of this repository, runs `journey dev` on the copy, and opens the page. */
export const test = base.extend<{ openBench: (source: string) => Promise<Bench> }>({
  viewport: { width: 1440, height: 900 },
  actionTimeout: 40_000,
  openBench: async ({ page }, use) => {
    const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'journey-workbench-')));
    let stop = async (): Promise<unknown> => undefined;
    await use(async (source) => {
      const name = basename(source);
      const folder = join(cwd, name);
      cpSync(join(ROOT, source), folder, { recursive: true, filter: (path) => basename(path) !== '.data' });
      // For the backend's imports.
      symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'), 'junction');
      writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
      const git = (...args: string[]): string => execFileSync('git', args, { cwd: folder, encoding: 'utf8' });
      git('init', '--quiet');
      git('add', '.');

      const child = spawn(process.execPath, [BIN, 'dev', name, '--port', '0', '--data', 'data'], {
        cwd,
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      const ended = once(child, 'exit');
      stop = () => (child.kill(), ended);
      const [printed] = await Promise.race([once(child.stdout, 'data'), ended]);
      await page.goto(/http\S+/.exec(String(printed))?.[0] ?? '');
      return {
        folder,
        preview: page.frameLocator('iframe'),
        read: (file) => readFileSync(join(folder, file), 'utf8'),
        write: (file, text) => writeFileSync(join(folder, file), text),
        diff() {
          git('add', '--intent-to-add', '--ignore-removal', '.');
          const files = git('diff', '--no-color', '--no-renames', '--unified=0')
            .split(/^diff --git \S+ \w\//m)
            .slice(1);
          return Object.fromEntries(
            files.map((each) => [
              each.split('\n')[0],
              each.split('\n').filter((line) => /^[+-](?![+-]{2} )/.test(line)),
            ]),
          );
        },
        journey: (...args) => execFileSync(process.execPath, [BIN, ...args], { cwd, encoding: 'utf8' }),
      };
    });
    await page.close();
    await stop();
    rmSync(cwd, { recursive: true });
  },
});

export const button = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole('button', { name, exact: true });

/** Selects the last word of a text in the editor, as a double click does. */
export async function selectWord(page: Page, text: string): Promise<void> {
  const marked = page.locator('.code .cm-content').getByText(text).last();
  await marked.scrollIntoViewIfNeeded();
  const { x, y } = await marked.evaluate((element, wanted) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode() && !walker.currentNode.textContent?.includes(wanted));
    const end = (walker.currentNode.textContent?.indexOf(wanted) ?? 0) + wanted.length;
    const range = new Range();
    range.setStart(walker.currentNode, end - 1);
    range.setEnd(walker.currentNode, end);
    const { left, top, height } = range.getBoundingClientRect();
    return { x: left, y: top + height / 2 };
  }, text);
  await page.mouse.dblclick(x, y);
}

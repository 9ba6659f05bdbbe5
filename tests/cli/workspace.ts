import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { run } from '../../cli/run.ts';
import type { Terminal } from '../../cli/terminal.ts';

export const SOUND = {
  format: 1,
  id: 'hello',
  title: 'Hello',
  start: 'ask',
  screens: {
    ask: { title: 'Ask', blocks: [{ type: 'text', name: 'name', label: 'Name' }], next: 'done' },
    done: { title: 'Hello, {{answers.name}}', final: true },
  },
};

/** A working folder that lasts for one test, in which commands run without a process of their own. */
export function workspace(files: Record<string, string | object> = {}) {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'journey-cli-')));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));

  function write(name: string, content: string | object): void {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(join(cwd, name), isRaw ? content : JSON.stringify(content, null, 2));
  }

  async function journey(args: string[], overrides: Partial<Terminal> = {}) {
    const printed = { out: '', err: '' };
    const code = await run(args, {
      cwd,
      command: 'journey',
      env: {},
      out: (text) => (printed.out += text),
      err: (text) => (printed.err += text),
      stopSignal: () => AbortSignal.abort(),
      ...overrides,
    });
    return { code, ...printed };
  }

  for (const [name, content] of Object.entries(files)) write(name, content);
  return { cwd, write, journey, read: (name: string) => readFileSync(join(cwd, name), 'utf8') };
}

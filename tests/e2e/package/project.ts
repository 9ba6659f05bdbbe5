import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, readdir, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';

export const ROOT = join(import.meta.dirname, '../../..');

/** As in a user's own terminal: nothing of the `npm test` that may be running this, but its registry and cache. */
const ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache)$)|INIT_CWD$|NODE_OPTIONS$|FORCE_COLOR$)/.test(name),
  ),
);

export interface Ran {
  code: number;
  output: string;
}

function runIn(cwd: string, [command = '', ...args]: string[], env = {}): Promise<Ran> {
  return new Promise((done) => {
    execFile(command, args, { cwd, env: { ...ENV, ...env } }, (error, out, err) =>
      done({ code: error ? Number(error.code) : 0, output: stripVTControlCharacters(out + err) }),
    );
  });
}

function passed({ code, output }: Ran): string {
  if (code !== 0) throw new Error(output);
  return output;
}

export type Project = Awaited<ReturnType<typeof installPackage>>;

/** Packs this package, and installs it alone in an empty folder. */
export async function installPackage() {
  const outer = await realpath(await mkdtemp(join(tmpdir(), 'journey-package-')));
  const dir = join(outer, 'project');
  const stops: (() => Promise<unknown>)[] = [];
  const attempt = (line: string, env = {}): Promise<Ran> => runIn(dir, line.split(' '), env);
  const run = async (line: string, env = {}): Promise<string> => passed(await attempt(line, env));
  const install = (names: string): Promise<string> =>
    run(`npm install --prefix . --prefer-offline --no-audit ${names}`);

  passed(await runIn(ROOT, ['npm', 'pack', '--pack-destination', outer]));
  const [tarball] = await readdir(outer);
  await mkdir(dir);
  await install(`../${tarball}`);

  return {
    dir,
    attempt,
    run,
    install,
    /** Starts one of the installed commands, and gives the first address that it prints. */
    start(line: string, env = {}): Promise<string> {
      const [name = '', ...args] = line.split(' ');
      const child = spawn(process.execPath, [join('node_modules/.bin', name), ...args], {
        cwd: dir,
        env: { ...ENV, ...env },
      });
      const exited = once(child, 'exit');
      stops.push(() => (child.kill(), exited));
      let output = '';
      return new Promise((done, fail) => {
        child.stderr.on('data', (chunk) => (output += String(chunk)));
        child.stdout.on('data', (chunk) => {
          output += stripVTControlCharacters(String(chunk));
          const url = /http:\/\/127\.0\.0\.1:\d+\//.exec(output)?.[0];
          if (url) done(url);
        });
        void exited.then(() => fail(new Error(output)));
      });
    },
    async remove(): Promise<void> {
      await Promise.all(stops.map((stop) => stop()));
      await rm(outer, { recursive: true });
    },
  };
}

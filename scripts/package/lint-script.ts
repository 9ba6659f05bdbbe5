import { readdirSync, readFileSync } from 'node:fs';
import { isAbsolute, join, relative } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { build } from 'rolldown';
import { stampOf } from '../../bin/is-built.js';
import { ROOT } from './layout.ts';

/** What shapes the script without being in it. */
const RECIPE = ['scripts/package/lint-script.ts', 'tsconfig.json'];

const OTHER_COMMAND = /^\.\.\/commands\/(?!lint\.ts$)/;
const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)/;

/** Lint is run at every save and commit, and finding and loading its packages' files one by one took a sixth of it. */
export async function bundleLint(): Promise<{ code: string; stamps: Record<string, string> }> {
  const stamps: Record<string, string> = {};
  const stamp = (path: string): void => void (stamps[relative(ROOT, path)] = stampOf(path));
  for (const file of RECIPE) stamp(join(ROOT, file));
  const { output } = await build({
    write: false,
    cwd: ROOT,
    input: 'cli/run-process.ts',
    platform: 'node',
    external: OTHER_COMMAND,
    // The other build of jsonc-parser hides its imports from a bundler.
    resolve: { mainFields: ['module', 'main'] },
    // Each source is stamped before it is read, so that an edit during the build leaves it out of date.
    plugins: [{ name: 'stamp', load: (id) => (isAbsolute(id) ? stamp(id) : undefined) }],
    checks: { bundlerTimings: false },
    output: { format: 'cjs', strict: true, codeSplitting: false, comments: false },
  });
  const [{ code, moduleIds }] = output;
  return { code: `(function (exports, require) {${code}\n});\n${licencesOf(moduleIds)}`, stamps };
}

function licencesOf(files: string[]): string {
  const packages = new Map(
    files.map((file) => PACKAGE_FOLDER.exec(file)).flatMap((found) => (found ? [[found[0], found[1]]] : [])),
  );
  const notices = Array.from(packages, ([folder, name = '']) => {
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    if (file === undefined) throw new Error(`${folder} has no licence to pass on with its code.`);
    return `\nThis file holds code of ${name}:\n\n${readFileSync(join(folder, file), 'utf8')}`;
  });
  return notices.join('').replace(/^/gm, '// ');
}

/** The content of the bytecode's file. V8 would leave each function until its first call, unless told otherwise. */
export function bytecodeOf(code: string): Buffer {
  setFlagsFromString('--no-lazy');
  const script = new Script(code);
  setFlagsFromString('--lazy');
  return Buffer.concat([Buffer.from(code), script.createCachedData()]);
}

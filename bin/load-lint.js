// @ts-check
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

/** The command line with only `lint` behind it, and the packages that it needs, as one function of `exports` and `require`. */
export const LINT_SCRIPT = 'lint-script.js';

/** A copy of that script, and then V8's bytecode for it. Only a build writes it, and it is not published. */
export const LINT_BYTECODE = 'lint.bytecode';

/**
 * V8 passes over bytecode from another version of itself, but would take that of any other script of the same length.
 * @param {string} path
 * @param {Buffer} script
 */
function bytecodeFor(path, script) {
  try {
    const file = readFileSync(path);
    return script.equals(file.subarray(0, script.length)) ? file.subarray(script.length) : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} lib */
export function loadLint(lib) {
  const filename = join(lib, LINT_SCRIPT);
  const script = readFileSync(filename);
  const cachedData = bytecodeFor(join(lib, LINT_BYTECODE), script);
  const exports = /** @type {{ runProcess: () => Promise<never> }} */ ({});
  new Script(script.toString(), { filename, cachedData }).runInThisContext()(exports, createRequire(filename));
  return exports;
}

/**
 * Node 20 spends longer optimising a lint's code than the lint then runs for. These flags change only when and how hard
 * it tries, and are set only on the version that is known to have them. Bytecode and Node's own modules load slowly
 * under other flags than they were built with, so this comes after loading.
 */
export function optimiseLater() {
  if (!process.versions.v8.startsWith('11.3.')) return;
  setFlagsFromString('--no-turbo-inlining');
  setFlagsFromString('--interrupt-budget=400000');
}

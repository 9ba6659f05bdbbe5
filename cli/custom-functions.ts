import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import type * as Tsx from 'tsx/cjs/api';
import { FUNCTION_FILES } from '../engine/compiler/resolve/custom-functions.ts';
import type { CompiledJourney } from '../engine/runtime/index.ts';
import type { Program } from '../engine/runtime/program/program.ts';
import { messageOf } from './report/explain-error.ts';

type Functions = NonNullable<CompiledJourney['functions']>;

function functionsFile(journeyDir: string): string {
  const files = FUNCTION_FILES.map((name) => join(journeyDir, name));
  return files.find((file) => existsSync(file)) ?? files[0] ?? '';
}

/** Runs the journey's own code, as it is on disk now. Throws unless it exports every function that is declared. */
export function loadFunctions({ functions: names = [] }: Program, journeyDir: string): Functions {
  if (names.length === 0) return {};
  const file = functionsFile(journeyDir);
  const tsx = createRequire(import.meta.url)('tsx/cjs/api') as typeof Tsx;
  let exported: Record<string, unknown>;
  try {
    Reflect.deleteProperty(tsx.require.cache, tsx.require.resolve(file, import.meta.url));
    exported = tsx.require(file, import.meta.url) as typeof exported;
  } catch (cause) {
    throw new Error(`${basename(file)} cannot be loaded: ${messageOf(cause)}`, { cause });
  }
  const missing = names.find((name) => typeof exported[name] !== 'function');
  if (missing !== undefined)
    throw new Error(`${basename(file)} must export a function "${missing}", which journey.json declares.`);
  return exported as Functions;
}

/** The code is loaded at the first call, so that a command which evaluates nothing runs none of it. */
export function withFunctions(journey: CompiledJourney, journeyDir: string): CompiledJourney {
  const { program } = journey;
  if (!program.functions) return journey;
  let loaded: Functions | undefined;
  const deferred = program.functions.map((name): [string, Functions[string]] => [
    name,
    (...args) => (loaded ??= loadFunctions(program, journeyDir))[name]?.(...args),
  ]);
  return { ...journey, functions: Object.fromEntries(deferred) };
}

/** For a module that is to be bundled: lines that give it the constant `functions`. */
export function functionsImport({ functions: names = [] }: Program, journeyDir: string): string {
  if (names.length === 0) return 'const functions = {};';
  const file = JSON.stringify(functionsFile(journeyDir).replaceAll('\\', '/'));
  return [
    `import { ${names.map((name) => `${name} as custom_${name}`).join(', ')} } from ${file};`,
    `const functions = { ${names.map((name) => `${name}: custom_${name}`).join(', ')} };`,
  ].join('\n');
}

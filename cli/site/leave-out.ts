import type { Plugin } from 'vite';
import { SHIPPED_LANGUAGES, shippedLanguageOf } from '../../engine/runtime/language/define-words.ts';
import { localesOf } from '../../engine/runtime/language/language.ts';
import type { Program } from '../../engine/runtime/program/program.ts';
import { type Cuts, cutSource } from './cut-source.ts';
import { OPTIONAL_CODE } from './optional-code.ts';
import { RJSF_STAND_INS } from './rjsf-stand-ins.ts';
import { traitsOf } from './traits.ts';

/** None of these files does anything by being imported, so one whose exports are unused can go whole. */
const OWN_CODE = /^(engine|renderer)\/.*\.tsx?$/;
const WORDS = 'engine/runtime/language/words/';
const TABLES = new Map<string, 'function' | 'method'>([
  ['engine/expression/evaluate/functions.ts', 'function'],
  ['engine/expression/evaluate/methods.ts', 'method'],
]);

interface Options {
  /** This package's folder. */
  root: string;
  /** For a page that also evaluates expressions from outside its program. */
  keepsFunctions?: boolean;
}

/** Keeps out of a site the code that its journey can never run, with the libraries behind that code. */
export function leaveOutUnused(program: Program, { root, keepsFunctions = false }: Options): Plugin {
  const has = traitsOf(program);
  const unreachable = OPTIONAL_CODE.flatMap(([traits, uses]) => (traits.some(has) ? [] : [uses]));
  // A visitor reads one of the journey's own languages, and any of them may fall back on English.
  const spoken = ['en', ...localesOf(program).map(shippedLanguageOf)];
  const languages = SHIPPED_LANGUAGES.filter((language) => !spoken.includes(language));

  function cutsIn(file: string): Cuts | undefined {
    const names = unreachable.flatMap((uses) => uses[file] ?? []);
    const table = TABLES.get(file);
    if (table && !keepsFunctions) return { names, isUnusedEntry: (key) => !has(`${table}:${key}`) };
    if (file.startsWith(WORDS)) return { names, languages };
    return names.length > 0 ? { names } : undefined;
  }

  return {
    name: 'journey-leave-out-unused',
    enforce: 'pre',
    async load(id) {
      const path = id.replaceAll('\\', '/');
      const file = path.startsWith(`${root}/`) ? path.slice(root.length + 1) : '';
      if (!OWN_CODE.test(file)) return Object.entries(RJSF_STAND_INS).find(([end]) => path.endsWith(end))?.[1];
      const source = await this.fs.readFile(id, { encoding: 'utf8' });
      const cuts = cutsIn(file);
      return { code: cuts ? cutSource(file, source, cuts) : source, moduleSideEffects: false };
    },
  };
}

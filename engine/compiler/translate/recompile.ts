import type { Expr } from '../../expression/ast.ts';
import { walk } from '../../expression/index.ts';
import type { Rich } from '../../runtime/program/blocks.ts';
import { compileRich } from '../emit/markdown.ts';
import type { Path } from '../finding.ts';
import { gapsOf } from '../model/gaps.ts';
import type { Fault, Model } from '../model/model.ts';
import { template, text } from '../resolve/sites.ts';
import { unsafeUrl } from '../rules/unsafe-url.ts';
import { differences, mismatchesOf } from './holes.ts';
import type { Found, Lexicon } from './lexicon.ts';
import { isPlural } from './printed.ts';
import { noteWritings, type Written } from './written.ts';

/** Compiles a text as if it stood in the place of `written`, leaving no trace in the model. */
export function recompile(
  { scope, form }: Written,
  source: string,
  path: Path,
): { text: Expr | Rich; faults: Fault[] } {
  const apart = { faults: [], reads: [], printed: [], urls: [], gaps: gapsOf([]), expansion: 0, onText: undefined };
  const model: Model = { ...scope.model, ...apart };
  noteWritings(model, true);
  const place = { ...scope, model, collectors: [], trail: [] };
  if (form === 'data') return { text: template(source, path, place).expr, faults: model.faults };
  const compiled = form === 'text' ? text(source, path, place) : compileRich(source, path, place, form);
  unsafeUrl.check?.(model, (at, message) => model.faults.push({ rule: unsafeUrl.id, message, at }), false);
  return { text: compiled, faults: model.faults };
}

export function holesOf(compiled: Expr | Rich): Expr[] {
  if ('op' in compiled) return [compiled];
  return compiled.flatMap((node) => (typeof node === 'string' ? [] : holesOf('op' in node ? node : node.children)));
}

const paramsIn = (source: string): string[] =>
  Array.from(source.matchAll(/\{\{\s*(params(?:\.\w+)+)\s*\}\}/g), ([, name = '']) => `{{${name}}}`);

/** `undefined`, once reported, if it does not compile or is made from other things than `original`. */
export function compileTranslation(
  written: Written,
  original: Expr | Rich,
  found: Found,
  lexicon: Lexicon,
): Expr | Rich | undefined {
  const { locale } = lexicon.catalogue;
  const { text: compiled, faults } = recompile(written, found.text, found.path);
  lexicon.faults.push(...faults);
  if (faults.length > 0) return undefined;
  // A translation for one place knows what the params are there, and may need to inflect them.
  const params = found.isForPlace ? [] : paramsIn(written.source);
  const mismatches = [
    ...differences(
      params,
      params.filter((hole) => found.text.includes(hole.slice(2, -2))),
    ),
    ...mismatchesOf(original, compiled, locale),
  ];
  lexicon.reportMismatches(found, mismatches);
  for (const hole of holesOf(compiled)) {
    walk(hole, (inner) => {
      if (inner.op === 'function' && isPlural(inner)) inner.language = locale;
    });
  }
  return mismatches.length > 0 ? undefined : compiled;
}

import type { Expr } from '../../expression/ast.ts';
import { type Json, member } from '../../expression/json.ts';
import type { Translation } from '../language/language.ts';
import type { Rich } from '../program/blocks.ts';
import type { Program } from '../program/program.ts';
import { rowOf } from '../state/state.ts';
import { languageOf } from './wording.ts';
import type { World } from './world.ts';

const indexes = new WeakMap<Translation, Map<unknown, Expr | Rich>>();

function translationIn(world: World): Translation | undefined {
  const { translations } = world.program;
  return translations?.[languageOf(world).locale];
}

/** What is at one of the paths that a translation's `texts` name. */
export function textAt(program: Program, path: string): Expr | Rich {
  return path.split('/').reduce<Json>((holder, key) => member(holder, key), program as unknown as Json) as Expr | Rich;
}

/** What the visitor reads in place of one of the program's own texts, which is itself if it has no translation. */
export function translationOf<Text extends Expr | Rich>(world: World, text: Text): Text {
  const translation = translationIn(world);
  if (!translation) return text;
  const index =
    indexes.get(translation) ??
    new Map(Object.entries(translation.texts).map(([path, shown]) => [textAt(world.program, path), shown]));
  indexes.set(translation, index);
  return (index.get(text) as Text | undefined) ?? text;
}

/** One of the journey's values, or one as a translation shows it. */
export function valueNamed(world: World, id: string): Expr | undefined {
  return rowOf(world.program.values, id) ?? rowOf(translationIn(world)?.values, id);
}

/** Words, or one plain number, keep their order in any sentence. */
const STANDS_ALONE = /^(\p{L}(.*[\p{L}\p{M}])?|\d+([.,]\d+)*|)$/su;

/** Keeps a value such as "+1 555 0142" or "Acme Ltd." in its own order inside a right-to-left sentence. */
export function isolated(world: World, value: string): string {
  return languageOf(world).direction === 'ltr' || STANDS_ALONE.test(value) ? value : `\u2068${value}\u2069`;
}

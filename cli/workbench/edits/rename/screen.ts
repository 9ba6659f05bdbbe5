import { descendantsOf, nodeAt, sourceOf, treeOf, withSource } from '../json/tree.ts';
import { MAIN } from '../places.ts';
import { checkScreenId } from '../screens.ts';
import type { Texts } from '../texts.ts';
import { withKey } from '../with-key.ts';
import { followRename, type Start, survey } from './follow.ts';
import type { Outcome } from './migration.ts';

export function renameScreen(texts: Texts, before: Start, id: string, to: string): Outcome {
  const { model } = before;
  if (!model.screens.has(id)) throw new Error(`There is no screen "${id}".`);
  checkScreenId(texts, to);

  // Its address would otherwise change with its id, and links to it would break.
  const { start } = model.journey;
  const screen = texts.objectAt(['screens', id]);
  const pinsPath = !('path' in screen) && (typeof start === 'string' ? start : start.at(-1)?.go) !== id;
  if (pinsPath) texts.put(['screens', id], withKey(screen, 'path', `/${id}`, ['title', 'path']));

  const readers = model.reads
    .filter(({ text }) => text === 'visit.screen')
    .map(({ at }) => texts.placeOf(at.path).file);
  for (const file of new Set(readers)) texts.set(file, withComparisons(texts.get(file), id, to));

  const { file } = texts.placeOf(['screens', id]);
  if (file === MAIN) {
    const text = texts.get(MAIN);
    const key = nodeAt(text, ['screens', id]).parent?.children?.[0];
    if (key) texts.set(MAIN, withSource(text, key, JSON.stringify(to)));
  } else {
    texts.set(`screens/${to}.json`, texts.get(file), file);
    texts.set(file, null);
  }
  followRename(texts, { before, after: survey(texts) }, { old: id, to, reading: `steps.${id}` });
  const notes = pinsPath ? [`Its address is still /${id}, so links to it keep working.`] : [];
  return { notes, migration: { renameSteps: { [id]: to } } };
}

/** The compiler cannot tell that the texts in `['a', 'b'].includes(visit.screen)` are ids. */
function withComparisons(text: string, id: string, to: string): string {
  const root = treeOf(text);
  const list =
    /\[[^[\]]*\]\s*\.includes\(\s*visit\.screen\s*\)|visit\.screen\s*[=!]==?\s*'[^']*'|'[^']*'\s*[=!]==?\s*visit\.screen/g;
  return [...(root ? descendantsOf(root) : [])]
    .filter(({ type }) => type === 'string')
    .reduceRight((changed, node) => {
      const source = sourceOf(text, node).replace(list, (found) => found.replaceAll(`'${id}'`, `'${to}'`));
      return withSource(changed, node, source);
    }, text);
}

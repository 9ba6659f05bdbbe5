import { lintJourney } from '../../../../engine/compiler/index.ts';
import { descendantsOf, nodeAt, sourceOf, treeOf, withSource } from '../json/tree.ts';
import { MAIN } from '../places.ts';
import { checkScreenId } from '../screens.ts';
import type { Texts } from '../texts.ts';
import { withKey } from '../with-key.ts';
import { followRename, soundModel } from './follow.ts';
import { addMigration } from './migration.ts';

interface Renaming {
  id: string;
  to: string;
  migrate?: boolean;
}

export function renameScreen(texts: Texts, { id, to, migrate = false }: Renaming): string[] {
  const model = soundModel(texts);
  if (!model.screens.has(id)) throw new Error(`There is no screen "${id}".`);
  if (id === to) return [];
  checkScreenId(texts, to);
  const before = lintJourney(texts.files);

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
  const migration = migrate ? [addMigration(texts, { renameSteps: { [id]: to } })] : [];
  followRename(texts, before, id, to);
  return [...(pinsPath ? [`Its address is still /${id}, so links to it keep working.`] : []), ...migration];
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

import { loadSource } from '../../engine/compiler/source/index.ts';
import type { JourneyFolder } from '../journey-folder.ts';
import { shownPath } from '../report/findings.ts';
import type { Kind } from './check-name.ts';

/** Some systems take names that differ only in case, or in how an accent is stored, for one file. */
const folded = (name: string): string => name.normalize().toLowerCase();

/** Throws if the name is taken, by a file or by an entry in journey.json. */
export function checkFree(folder: JourneyFolder, kind: Kind, name: string): void {
  const map = `${kind}s` as const;
  const { journey, locate } = loadSource(folder.files);
  const ids = map === 'scenarios' ? [] : Object.keys(journey?.[map] ?? {});
  const id = ids.find((each) => folded(each) === folded(name));
  const file = folder.files.list(map).find((each) => folded(each) === folded(`${name}.json`));
  const taken = id ?? file?.slice(0, -'.json'.length);
  if (taken === undefined) return;
  const place = shownPath(folder, id === undefined ? `${map}/${file ?? ''}` : locate([map, id]).file);
  const remark = taken === name ? '' : ' Names that differ only in case count as the same.';
  throw new Error(`There is already a ${kind} "${taken}", in ${place}, so nothing was written.${remark}`);
}

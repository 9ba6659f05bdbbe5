import { isSame, type Json } from '../../expression/json.ts';
import type { Migration } from './migration.ts';
import { inverted, nameAfter, renamed } from './names.ts';

/**
 * What undoes a later version's migrations, as far as that is certain. `isOffered` tells whether the version that is
 * running offers a value, which it then keeps.
 */
export function undoing(migrations: Migration[], isOffered: (name: string, value: Json) => boolean): Migration[] {
  const undone: Migration[] = [];
  for (const { version, drop, rename, map, renameSteps } of migrations) {
    const back = inverted(rename);
    // A name that was given up, and then used again, is another question's.
    const reused = [...drop, ...Object.keys(rename)].filter(
      (name) => renamed({ drop: [], rename: back }, name) === name,
    );
    const naming: Migration = {
      version,
      drop: reused,
      rename: back,
      map: [],
      askAgain: [],
      renameSteps: inverted(renameSteps),
    };
    undone.unshift(naming);
    naming.map = map.map(({ name, pairs }) => {
      const here = nameAfter(undone, name.replace('.*', '')) ?? '';
      const isCertain = (to: Json): boolean =>
        to !== null &&
        pairs.filter((pair) => isSame(pair.to, to)).length === 1 &&
        (pairs.some(({ from }) => isSame(from, to)) || !isOffered(here, to));
      return {
        name: renamed(naming, name) ?? name,
        pairs: pairs.filter(({ to }) => isCertain(to)).map(({ from, to }) => ({ from: to, to: from })),
      };
    });
  }
  return undone;
}

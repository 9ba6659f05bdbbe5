import { isSame, type Json } from '../../expression/json.ts';
import type { Migration } from '../../runtime/migrations/migration.ts';
import { renamed } from '../../runtime/migrations/names.ts';
import { type Loss, lossesIn, type Release } from './losses.ts';

/** A migration as an author writes it. */
export interface WrittenMigration {
  version: number;
  drop?: string[];
  rename?: Migration['rename'];
  map?: Record<string, { from: Json; to: Json }[]>;
  askAgain?: string[];
  renameSteps?: Migration['renameSteps'];
}

export const blankMigration = (version: number): Migration => ({
  version,
  drop: [],
  rename: {},
  map: [],
  askAgain: [],
  renameSteps: {},
});

export function asWritten({ version, drop, rename, map, askAgain, renameSteps }: Migration): WrittenMigration {
  const byName = Object.fromEntries(map.map(({ name, pairs }) => [name.replace('.*', ''), pairs]));
  const parts = Object.entries({ drop, rename, map: byName, askAgain, renameSteps });
  return { version, ...Object.fromEntries(parts.filter(([, part]) => Object.keys(part).length > 0)) };
}

function withMend(migration: Migration, { name, mend }: Loss): Migration {
  const { drop, rename, map, askAgain } = migration;
  if ('drop' in mend) {
    const others = Object.fromEntries(Object.entries(rename).filter(([from]) => from !== name));
    return renamed(migration, name) === undefined ? migration : { ...migration, drop: [...drop, name], rename: others };
  }
  if ('rename' in mend)
    return renamed(migration, name) === mend.rename
      ? migration
      : { ...migration, rename: { ...rename, [name]: mend.rename } };
  if ('askAgain' in mend) return { ...migration, askAgain: [...new Set([...askAgain, mend.askAgain])] };
  const kept = map.find((each) => each.name === mend.now)?.pairs ?? [];
  const pairs = [...kept.filter(({ from }) => !mend.pairs.some((pair) => isSame(pair.from, from))), ...mend.pairs];
  return { ...migration, map: [...map.filter((each) => each.name !== mend.now), { name: mend.now, pairs }] };
}

/** A rename can bring a changed type or option to light, and that mend needs a second round. */
const ROUNDS = 2;

/** `draft` with all that it takes to lose nothing unawares. It follows the release's own migrations. */
export function mended(draft: Migration, release: Release): Migration {
  let migration = draft;
  for (let round = 0; round < ROUNDS; round++) {
    const losses = lossesIn({ ...release, migrations: [...release.migrations, migration] });
    const asFound = (loss: Loss): Loss => ({
      ...loss,
      name: release.migrations.reduce((name, each) => renamed(each, name) ?? name, loss.name),
    });
    migration = losses.map(asFound).reduce(withMend, migration);
  }
  return migration;
}

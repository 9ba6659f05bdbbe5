import type { Json } from '../../expression/json.ts';
import type { Table } from '../state/state.ts';

export interface Mapping {
  /** A name that ends in `.*` stands for each row of a grid. */
  name: string;
  pairs: { from: Json; to: Json }[];
  /** The options as the field lists them, which is the order of a list of chosen values. */
  order?: Json[];
}

/** `drop` and `rename` apply at once, by the old names. `map` and `askAgain` follow, by the new. Saved visits hold these. */
export interface Migration {
  version: number;
  drop: string[];
  rename: Table<string>;
  map: Mapping[];
  askAgain: string[];
  renameSteps: Table<string>;
}

/** Those that an answer given under `version` has yet to go through. */
export function since({ migrations = [] }: { migrations?: Migration[] }, version: number): Migration[] {
  return migrations.filter((migration) => migration.version > version);
}

import { isList } from '../../../../engine/expression/json.ts';
import type { Texts } from '../texts.ts';
import { withKey } from '../with-key.ts';

/** What a rename does to stored answers, in the words of a migration. */
export type Renames = { rename: Record<string, string> } | { renameSteps: Record<string, string> };

export interface Outcome {
  /** What the user should know about it. */
  notes: string[];
  migration: Renames;
}

const ORDER = ['format', 'id', 'version'];

/** Raises the journey's version, with an entry in `migrations` by which visits under way follow the change. */
export function addMigration(texts: Texts, changes: Renames): string {
  const journey = texts.objectAt([]);
  const version = (typeof journey.version === 'number' ? journey.version : 1) + 1;
  const earlier = isList(journey.migrations) ? journey.migrations : [];
  const raised = withKey(journey, 'version', version, ORDER);
  texts.put(
    [],
    withKey(raised, 'migrations', [...earlier, { version, ...changes }], [...ORDER, 'title', 'start', 'migrations']),
  );
  return `The journey is now version ${version}, and visits under way will follow the new name.`;
}

import type { JourneyFiles } from '../../../../engine/compiler/source/index.ts';
import { Texts } from '../texts.ts';
import { renameAnswer } from './answer.ts';
import { startOf } from './follow.ts';
import { addMigration, type Outcome } from './migration.ts';
import { renameScreen } from './screen.ts';
import { followInTranslations } from './translations.ts';

export interface Renaming {
  kind: 'answer' | 'screen';
  /** A screen's id, or an answer's full name without row numbers. */
  from: string;
  /** Takes the place of the id, or of the name's last word. */
  to: string;
  /** Whether to raise the journey's version, with a migration for the answers that are stored. */
  migrate: boolean;
}

export interface Renamed extends Outcome {
  /** `null` removes a file. A new one takes the encoding and line ends of `like`. */
  changes: { file: string; text: string | null; like?: string }[];
}

/** Works a rename out in memory: in the journey, its scenarios and its translations. Throws if it cannot be made whole. */
export function rename(files: JourneyFiles, { kind, from, to, migrate }: Renaming): Renamed {
  if (to === from.split('.').at(-1)) throw new Error(`It is called "${to}" already.`);
  const texts = new Texts(files);
  const { notes, migration } = (kind === 'answer' ? renameAnswer : renameScreen)(texts, startOf(texts), from, to);
  followInTranslations(texts, new Texts(files), migration);
  if (migrate) notes.push(addMigration(texts, migration));
  const changes = Array.from(texts.changes(), ([file, text]) => ({ file, text, like: texts.originOf(file) }));
  return { changes, notes, migration };
}

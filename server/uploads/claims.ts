import { DAY_MS } from '../../engine/expression/evaluate/dates.ts';
import type { JsonObject } from '../../engine/expression/json.ts';
import type { StoredFile } from '../../engine/runtime/fields/file-rules.ts';
import { readFiles } from '../../engine/runtime/fields/files.ts';
import type { Program } from '../../engine/runtime/index.ts';
import { languageFor } from '../../engine/runtime/language/language.ts';
import { LOST_FILE_WORDS } from '../../engine/runtime/language/words/lost-file.ts';
import { migrateName } from '../../engine/runtime/migrations/answers.ts';
import { withoutRows } from '../../engine/runtime/migrations/names.ts';
import type { FileField } from '../../engine/runtime/program/blocks.ts';
import type { Outline } from '../../engine/runtime/program/outline.ts';
import type { Refusal } from '../../engine/runtime/service/wire.ts';
import { answersIn, isFileAnswer } from '../submissions/answers-in.ts';
import type { Records } from '../submissions/tables.ts';

/** How long a file waits for its submission. */
export const UNCLAIMED_MS = 2 * DAY_MS;

/** A file as a submission describes it, with the full name of its answer and the step that asks for it. */
export interface NamedFile {
  file: StoredFile;
  field: string;
  step?: string;
}

export class LostFilesError extends Error {
  constructor(private readonly lost: readonly NamedFile[]) {
    super('The submission names a file that the server does not hold.');
  }

  refusal(program: Program, locale: string): Refusal {
    const words = LOST_FILE_WORDS.in(languageFor(program, locale));
    const errors = this.lost.map(({ file, field, step }) => ({ field, step, message: words.message(file.name) }));
    return { code: 'INVALID_SUBMISSION', message: this.message, version: program.version, errors };
  }
}

export function fileFieldsOf({ blocks }: Outline): FileField[] {
  return [...blocks.values()].flatMap(({ block }) => (block.type === 'file' ? block : []));
}

export function filesIn(outline: Outline, answers: JsonObject): NamedFile[] {
  return answersIn(outline.answers, answers)
    .filter(isFileAnswer)
    .flatMap(({ name, value, node }) => {
      const step = node?.fields.length === 1 ? node.fields[0]?.step.id : undefined;
      return readFiles(value).map((file) => ({ file, field: name, step }));
    });
}

/** Makes the files a submission's. Throws `LostFilesError`, to undo the transaction, unless each is as described. */
export async function claimFiles(
  transaction: Records,
  program: Program,
  files: readonly NamedFile[],
  submission: { id: number; visit: string; storedAt: string },
): Promise<void> {
  const ids = [...new Set(files.map(({ file }) => file.id))];
  const rows = await transaction
    .updateTable('server_uploads')
    .set({ visit_hash: submission.visit, expires_at: null })
    .where('id', 'in', ids)
    .where('journey', '=', program.id)
    .where((row) =>
      row('expires_at', '>', submission.storedAt).or(
        row('expires_at', 'is', null).and('visit_hash', '=', submission.visit),
      ),
    )
    .returning(['id', 'field', 'version', 'name', 'type', 'size'])
    .execute();
  const held = new Map(rows.map((row) => [row.id, row]));
  const lost = files.filter(({ file, field }) => {
    const row = held.get(file.id);
    const isAsDescribed = row?.name === file.name && row.size === file.size && row.type === file.type;
    return !isAsDescribed || migrateName(program, row.version, row.field) !== withoutRows(field);
  });
  if (lost.length > 0) throw new LostFilesError(lost);
  await transaction
    .insertInto('server_submission_files')
    .values(ids.map((upload) => ({ submission: submission.id, upload })))
    .execute();
}

/** Keeps files that no submission has claimed for a link, and for the visit that opens it at the last moment. */
export async function holdFiles(db: Records, ids: readonly string[], visit: string, linkEnd: Date): Promise<void> {
  if (ids.length === 0) return;
  const until = new Date(linkEnd.getTime() + UNCLAIMED_MS).toISOString();
  await db
    .updateTable('server_uploads')
    .set({ visit_hash: visit, expires_at: until })
    .where('id', 'in', ids)
    .where('expires_at', '<', until)
    .execute();
}

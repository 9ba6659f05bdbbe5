import { hash } from 'node:crypto';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { sql, type ColumnDefinitionBuilder, type Expression, type Generated, type Kysely, type SqlBool } from 'kysely';
import type { ServiceTools } from '../service.ts';

/** What visitors have sent. Times are ISO 8601. */
export type RecordTables = {
  server_submissions: {
    id: Generated<number>;
    journey: string;
    reference: string;
    stored_at: string;
    version: number;
    locale: string;
    /** JSON. */
    answers: string;
    /** As a `Keyring` encrypts them. */
    sensitive: string | null;
    visit_hash: string;
    key_hash: string | null;
    request_hash: string | null;
  };
  server_saved_visits: { token_hash: string; journey: string; visit_hash: string; sealed: string; expires_at: string };
  server_uploads: {
    id: string;
    journey: string;
    /** The answer's name without rows, as it was in `version`. */
    field: string;
    version: number;
    name: string;
    type: string;
    /** Set once every chunk is there. */
    size: number | null;
    /** Set once a mailed link or a submission holds it. */
    visit_hash: string | null;
    /** Cleared once a submission holds it. */
    expires_at: string | null;
  };
  server_upload_chunks: { upload: string; position: number; bytes: Uint8Array };
  /** A visit that stores twice has the same file in two submissions. */
  server_submission_files: { submission: number; upload: string };
};

export type Records = Kysely<RecordTables>;

const FILES_SWEPT_AT_ONCE = 5;

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

async function createRecordTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('server_submissions')
    .addColumn('id', 'integer', (column) => column.primaryKey().autoIncrement())
    .addColumn('journey', 'text', required)
    .addColumn('reference', 'text', (column) => column.notNull().unique())
    .addColumn('stored_at', 'text', required)
    .addColumn('version', 'integer', required)
    .addColumn('locale', 'text', required)
    .addColumn('answers', 'text', required)
    .addColumn('sensitive', 'text')
    .addColumn('visit_hash', 'text', required)
    .addColumn('key_hash', 'text', (column) => column.unique())
    .addColumn('request_hash', 'text')
    .execute();
  await schema
    .createTable('server_saved_visits')
    .addColumn('token_hash', 'text', (column) => column.primaryKey())
    .addColumn('journey', 'text', required)
    .addColumn('visit_hash', 'text', required)
    .addColumn('expires_at', 'text', required)
    .addColumn('sealed', 'text', required)
    .execute();
  await schema
    .createTable('server_uploads')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('journey', 'text', required)
    .addColumn('field', 'text', required)
    .addColumn('version', 'integer', required)
    .addColumn('name', 'text', required)
    .addColumn('type', 'text', required)
    .addColumn('size', 'integer')
    .addColumn('visit_hash', 'text')
    .addColumn('expires_at', 'text')
    .execute();
  await schema
    .createTable('server_upload_chunks')
    .addColumn('upload', 'text', (column) => column.notNull().references('server_uploads.id').onDelete('cascade'))
    .addColumn('position', 'integer', required)
    .addColumn('bytes', 'blob', required)
    .addPrimaryKeyConstraint('server_upload_chunks_key', ['upload', 'position'])
    .execute();
  await schema
    .createTable('server_submission_files')
    .addColumn('submission', 'integer', (column) =>
      column.notNull().references('server_submissions.id').onDelete('cascade'),
    )
    .addColumn('upload', 'text', (column) => column.notNull().references('server_uploads.id'))
    .addPrimaryKeyConstraint('server_submission_files_key', ['submission', 'upload'])
    .execute();

  const indexes = [
    ['server_submissions', 'age', ['journey', 'stored_at']],
    ['server_saved_visits', 'visit', ['visit_hash']],
    ['server_saved_visits', 'age', ['expires_at']],
    ['server_uploads', 'visit', ['visit_hash']],
    ['server_uploads', 'age', ['expires_at']],
    ['server_submission_files', 'upload', ['upload']],
  ] as const;
  for (const [table, purpose, columns] of indexes) {
    await schema
      .createIndex(`${table}_by_${purpose}`)
      .on(table)
      .columns([...columns])
      .execute();
  }
}

async function sweep(db: Records, now: string): Promise<void> {
  await db.deleteFrom('server_saved_visits').where('expires_at', '<=', now).execute();
  // A few files at a time, as a statement's time grows with their bytes and a visitor's write may be waiting.
  const some = db.selectFrom('server_uploads').select('id').where('expires_at', '<=', now).limit(FILES_SWEPT_AT_ONCE);
  const deletion = db.deleteFrom('server_uploads').where('id', 'in', some).where('expires_at', '<=', now);
  while ((await deletion.executeTakeFirstOrThrow()).numDeletedRows > 0) await letOthersRun();
}

async function open(tools: ServiceTools): Promise<Records> {
  await tools.migrate('records', [createRecordTables]);
  const db = tools.db.withTables<RecordTables>();
  tools.every({ name: 'expired visits and uploads', minutes: 60 }, () => sweep(db, tools.now().toISOString()));
  return db;
}

const opened = new WeakMap<ServiceTools, Promise<Records>>();

/** Submissions, saved visits and uploads refer to each other, so whichever loads first prepares the tables of all. */
export function openRecords(tools: ServiceTools): Promise<Records> {
  const records = opened.get(tools) ?? open(tools);
  opened.set(tools, records);
  return records;
}

/** For paging by id. With a plain comparison a database may take the index by age, and sort it all for every page. */
export const isOfJourney = (journey: string): Expression<SqlBool> => sql`journey || '' = ${journey}`;

/** Ties together what one visit to one journey has left. */
export function visitHash(journey: string, visitId: string): string {
  return hash('sha256', JSON.stringify([journey, visitId]), 'base64url');
}

import type { Kysely } from 'kysely';
import type { FunnelEvent } from '../../engine/runtime/service/funnel.ts';
import type { Migration } from '../backend.ts';

const TABLE = 'server_funnel';

/** `detail` is where a move led, an error's field, or the upper end of a span of time. Otherwise it is empty. */
export interface Count {
  type: FunnelEvent['type'];
  screen: string;
  detail: string;
  count: number;
}

/** The visits that began on one day, `YYYY-MM-DD` in UTC, in one version of a journey. */
export interface Cohort {
  journey: string;
  day: string;
  version: number;
}

export interface Selection {
  journey: string;
  from?: string;
  to?: string;
  version?: number;
}

type Tables = { [TABLE]: Cohort & Count };

const KEY = ['journey', 'version', 'day', 'type', 'screen', 'detail'] as const;

const createTable: Migration = (db) =>
  db.schema
    .createTable(TABLE)
    .addColumn('journey', 'text', (column) => column.notNull())
    .addColumn('version', 'bigint', (column) => column.notNull())
    .addColumn('day', 'text', (column) => column.notNull())
    .addColumn('type', 'text', (column) => column.notNull())
    .addColumn('screen', 'text', (column) => column.notNull())
    .addColumn('detail', 'text', (column) => column.notNull())
    .addColumn('count', 'bigint', (column) => column.notNull())
    .addPrimaryKeyConstraint(`${TABLE}_key`, [...KEY])
    .execute();

export const FUNNEL_MIGRATIONS: readonly Migration[] = [createTable];

/** One statement, in which the database does the adding, so copies never overwrite each other. */
export async function addCounts(db: Kysely<unknown>, cohort: Cohort, counts: readonly Count[]): Promise<void> {
  const sums = new Map<string, Count>();
  for (const each of counts) {
    const key = JSON.stringify([each.type, each.screen, each.detail]);
    sums.set(key, { ...each, count: each.count + (sums.get(key)?.count ?? 0) });
  }
  // In one order, so that two statements never wait for each other's rows.
  const rows = [...sums].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, sum]) => ({ ...cohort, ...sum }));
  if (rows.length === 0) return;
  await db
    .withTables<Tables>()
    .insertInto(TABLE)
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(KEY).doUpdateSet((row) => ({ count: row(`${TABLE}.count`, '+', row.ref('excluded.count')) })),
    )
    .execute();
}

export async function hasCounts(db: Kysely<unknown>, journey: string, version: number): Promise<boolean> {
  const rows = db.withTables<Tables>().selectFrom(TABLE).where('journey', '=', journey).where('version', '=', version);
  return (await rows.select('day').limit(1).executeTakeFirst()) !== undefined;
}

export interface Totals {
  counts: Count[];
  /** How many visits began, oldest first. */
  visits: { day: string; version: number; count: number }[];
}

export async function readTotals(db: Kysely<unknown>, { journey, from, to, version }: Selection): Promise<Totals> {
  let rows = db.withTables<Tables>().selectFrom(TABLE).where('journey', '=', journey);
  if (from !== undefined) rows = rows.where('day', '>=', from);
  if (to !== undefined) rows = rows.where('day', '<=', to);
  if (version !== undefined) rows = rows.where('version', '=', version);
  const sums = rows.select(({ fn }) => fn.sum('count').as('count'));
  const counts = await sums.select(['type', 'screen', 'detail']).groupBy(['type', 'screen', 'detail']).execute();
  const started = sums.where('type', '=', 'started').select(['day', 'version']).groupBy(['day', 'version']);
  const visits = await started.orderBy('day').orderBy('version').execute();
  // A count that was taken back, but whose adding was lost on the way, would be below zero.
  return {
    counts: counts.map((row) => ({ ...row, count: Math.max(0, Number(row.count)) })),
    visits: visits.map((row) => ({ day: row.day, version: row.version, count: Number(row.count) })),
  };
}

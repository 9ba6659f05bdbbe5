import { UsageError, type BackendCommand, type CommandTools } from 'journey-engine/server';
import { MIGRATIONS } from '../database/migrations.ts';
import type { Db, Tables } from '../database/tables.ts';
import type { LeadKind } from '../leads/tables.ts';
import { toCsv, type CsvRow } from './csv.ts';
import { readOrders } from './order-list.ts';

const LISTS = new Map<string, (db: Db) => Promise<CsvRow[]>>([
  ['leads', (db) => readLeads(db, 'lead')],
  ['callbacks', (db) => readLeads(db, 'callback')],
  ['registrations', (db) => readLeads(db, 'registration')],
  ['orders', readOrders],
  ['auto-pay', readAutoPayLog],
  ['events', (db) => readLog(db, 'event')],
  ['errors', (db) => readLog(db, 'error')],
]);

export const exportCommand: BackendCommand = {
  description: 'Prints what visitors have sent as CSV, oldest first.',
  usage: [...LISTS.keys()].join('|'),
  async run([name = '', ...others], tools: CommandTools) {
    const read = LISTS.get(name);
    if (!read || others.length > 0) throw new UsageError('Name one list to export.');
    await tools.migrate(MIGRATIONS);
    const rows = await read(tools.db.withTables<Tables>());
    const columns = new Set(['receivedAt', ...rows.flatMap((row) => Object.keys(row))]);
    tools.print(toCsv([...columns], rows).trimEnd());
  },
};

async function readLeads(db: Db, kind: LeadKind): Promise<CsvRow[]> {
  const leads = await db.selectFrom('leads').selectAll().where('kind', '=', kind).orderBy('received_at').execute();
  return leads.map((lead) => ({ ...toRow(lead), serviceAddress: lead.service_address }));
}

async function readLog(db: Db, kind: Tables['browser_logs']['kind']): Promise<CsvRow[]> {
  const logged = await db
    .selectFrom('browser_logs')
    .selectAll()
    .where('kind', '=', kind)
    .orderBy('received_at')
    .execute();
  return logged.map(toRow);
}

function readAutoPayLog(db: Db): Promise<CsvRow[]> {
  return db
    .selectFrom('auto_pay_log as log')
    .leftJoin('orders', 'orders.cart_id', 'log.cart_id')
    .select(['log.received_at as receivedAt', 'log.status', 'orders.order_number as orderNumber'])
    .orderBy('log.received_at')
    .execute();
}

function toRow({ received_at, fields }: { received_at: string; fields: string }): CsvRow {
  return { receivedAt: received_at, ...(JSON.parse(fields) as CsvRow) };
}

import { resolve } from 'node:path';
import { UsageError, type BackendCommand } from 'journey-engine/server';
import { MIGRATIONS } from '../database/migrations.ts';
import type { Tables } from '../database/tables.ts';
import { importAddresses } from './import-addresses.ts';

export const importAddressesCommand: BackendCommand = {
  description: 'Add or update addresses and their coverage from a CSV file.',
  usage: 'FILE.csv',
  async run([file, ...extra], { db, migrate, cwd, print }) {
    if (!file || extra.length > 0) throw new UsageError('Name one CSV file, as in: import-addresses addresses.csv');
    await migrate(MIGRATIONS);
    const { added, updated, ignoredHeadings } = await importAddresses(db.withTables<Tables>(), resolve(cwd, file));
    print(`Addresses added: ${added}. Updated: ${updated}.`);
    if (ignoredHeadings.length === 0) return;
    print(`Unknown columns were ignored: ${ignoredHeadings.map((heading) => JSON.stringify(heading)).join(', ')}.`);
  },
};

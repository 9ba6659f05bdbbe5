import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Tables } from '../../../../journeys/business-ordering/backend/database/tables.ts';
import { commands } from '../../../../journeys/business-ordering/backend/index.ts';
import { openTools } from '../../../../server/tools/open-tools.ts';
import { tempFolder } from '../../../server/harness.ts';
import { databaseSettings } from './storage.ts';

/** An operator at the command line, with a data folder of their own unless given one. */
export async function operator(dataDir = join(tempFolder(), 'data')) {
  const { tools, close } = await openTools({ dataDir, env: await databaseSettings(dataDir) });
  onTestFinished(close);

  async function run(args: string[], cwd = '.') {
    const printed: string[] = [];
    await commands['import-addresses'].run(args, { ...tools, cwd, print: (line) => void printed.push(line) });
    return printed;
  }

  const db = tools.db.withTables<Tables>();
  return {
    db,
    dataDir,
    run,
    load: (csv: string | Buffer) => run(['addresses.csv'], tempFolder({ 'addresses.csv': csv })),
    rows: () => db.selectFrom('addresses').selectAll().orderBy('house_number').orderBy('unit').execute(),
  };
}

import { parse } from 'csv-parse/sync';
import { commands } from '../../../../journeys/business-ordering/backend/index.ts';
import { openTools } from '../../../../server/tools/open-tools.ts';
import { databaseSettings } from './storage.ts';

/** Runs one of the provider's commands on a database, and gives what it printed. */
export async function runCommand(dataDir: string, name: string, ...args: string[]) {
  const { tools, close } = await openTools({ dataDir, env: await databaseSettings(dataDir) });
  const lines: string[] = [];
  try {
    await commands[name]!.run(args, { ...tools, cwd: process.cwd(), print: (line) => lines.push(line) });
  } finally {
    await close();
  }
  return lines.join('\n');
}

export const readCsv = (text: string) => parse<Record<string, string>>(text, { columns: true, bom: true });

export async function exported({ dataDir }: { dataDir: string }, list: string) {
  return readCsv(await runCommand(dataDir, 'export', list));
}

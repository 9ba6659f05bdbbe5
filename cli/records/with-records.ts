import { createLog } from '../../server/log.ts';
import type { ServiceTools } from '../../server/service.ts';
import { openRecords, type Records } from '../../server/submissions/tables.ts';
import { openTools } from '../../server/tools/open-tools.ts';
import { compileFolder } from '../compile-folder.ts';
import { dataFolder } from '../data-folder.ts';
import { openFolder } from '../journey-folder.ts';
import type { Outcome, Terminal } from '../terminal.ts';

/** Runs a command on the database that a journey's server has made. It creates none, and delivers nothing. */
export async function withRecords(
  dir: string,
  data: string | undefined,
  terminal: Terminal,
  use: (db: Records, tools: ServiceTools) => Promise<Outcome>,
): Promise<Outcome> {
  const folder = openFolder(dir, terminal);
  const journey = compileFolder(folder, terminal)?.journey;
  if (journey === undefined) return 'failed';
  const { DATABASE_URL, ENCRYPTION_KEY, OLD_ENCRYPTION_KEYS } = terminal.env;
  const { services, close } = await openTools({
    journey,
    dataDir: dataFolder(data, folder, terminal),
    env: { DATABASE_URL, ENCRYPTION_KEY, OLD_ENCRYPTION_KEYS },
    log: createLog(terminal.err),
    mustExist: true,
  });
  try {
    return await use(await openRecords(services), services);
  } finally {
    await close();
  }
}

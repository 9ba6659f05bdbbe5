import type { UndeliveredEntry } from '../../server/backend.ts';
import { withRecords } from '../records/with-records.ts';
import { printable } from '../report/excerpt.ts';
import type { Outcome, Terminal } from '../terminal.ts';

export interface DeliveriesOptions {
  data?: string;
  /** An id, or `true` for all that have failed. */
  retry?: string | true;
}

function describe({ id, kind, about, state, tries, lastError, createdAt }: UndeliveredEntry): string {
  const lines = [
    `${id}  ${state}  ${[kind.replace(/^server /, ''), about ?? []].flat().join(', ')}`,
    `  since ${createdAt}, ${tries === 1 ? '1 try' : `${tries} tries`}${lastError === null ? '' : `: ${lastError}`}`,
  ];
  return lines.map((line) => `${printable(line)}\n`).join('');
}

export function deliveries(dir: string, { data, retry }: DeliveriesOptions, terminal: Terminal): Promise<Outcome> {
  return withRecords(dir, data, terminal, async (_db, { outbox }) => {
    if (retry !== undefined) {
      const count = await outbox.retry(retry === true ? undefined : retry);
      if (count === 0 && retry !== true) throw new Error(`No failed delivery has the id "${printable(retry)}".`);
      terminal.out(`The server will try ${count === 1 ? '1 failed delivery' : `${count} failed deliveries`} again.\n`);
      return 'passed';
    }
    const entries = await outbox.undelivered();
    terminal.out(entries.map(describe).join('') || 'No delivery is waiting or has failed.\n');
    if (entries.every(({ state }) => state === 'waiting')) return 'passed';
    terminal.err('Add --retry to start the failed ones afresh, or --retry ID for one.\n');
    return 'failed';
  });
}

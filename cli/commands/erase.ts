import { clearTraces, eraseSubmissions } from '../../server/submissions/erasure.ts';
import { normalReference } from '../../server/submissions/reference.ts';
import { withRecords } from '../records/with-records.ts';
import { printable } from '../report/excerpt.ts';
import type { Outcome, Terminal } from '../terminal.ts';

export interface EraseOptions {
  data?: string;
}

export function erase(dir: string, typed: string[], { data }: EraseOptions, terminal: Terminal): Promise<Outcome> {
  return withRecords(dir, data, terminal, async (db, tools) => {
    let outcome: Outcome = 'passed';
    for (const reference of new Set(typed.map(normalReference))) {
      if ((await eraseSubmissions(db, tools, [reference])).length > 0) terminal.out(`Erased ${reference}.\n`);
      else {
        terminal.err(`error: "${tools.journey.program.id}" has no submission ${printable(reference)}.\n`);
        outcome = 'failed';
      }
    }
    if (await clearTraces(db)) return outcome;
    terminal.err(
      "error: Another program is reading the database, so SQLite's log file still holds traces. Run this again when it has ended.\n",
    );
    return 'failed';
  });
}

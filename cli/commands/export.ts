import { resolve } from 'node:path';
import type { Field } from '../../engine/runtime/program/blocks.ts';
import { outlineOf } from '../../engine/runtime/program/outline.ts';
import { csvOf } from '../../server/submissions/export/csv.ts';
import { createExporter, type Exported } from '../../server/submissions/export/exported.ts';
import { exportFiles } from '../../server/submissions/export/files.ts';
import { pagesOf } from '../../server/submissions/export/pages.ts';
import { readKeyring } from '../../server/submissions/keyring.ts';
import { withRecords } from '../records/with-records.ts';
import { counted } from '../report/findings.ts';
import type { Outcome, Terminal } from '../terminal.ts';

export interface ExportOptions {
  data?: string;
  format: 'csv' | 'jsonl';
  sensitive?: boolean;
  files?: string;
}

async function* jsonLinesOf(pages: AsyncIterable<Exported[]>): AsyncGenerator<string> {
  for await (const page of pages) yield page.map((submission) => `${JSON.stringify(submission)}\n`).join('');
}

export function exportSubmissions(dir: string, options: ExportOptions, terminal: Terminal): Promise<Outcome> {
  return withRecords(dir, options.data, terminal, async (db, { journey: { program }, setting }) => {
    const keyring = options.sensitive ? readKeyring(setting) : undefined;
    if (options.sensitive && !keyring) {
      throw new Error('--sensitive needs the ENCRYPTION_KEY setting, as the server has it.');
    }
    const outline = outlineOf(program);
    const exported = createExporter(program, outline, keyring);
    const pages = await pagesOf(db, program.id);
    if (options.files !== undefined) {
      const count = await exportFiles(db, pages, resolve(terminal.cwd, options.files));
      terminal.err(`Wrote ${counted(count, 'file')} to ${options.files}.\n`);
    }

    let [count, withheld] = [0, 0];
    async function* submissions(): AsyncGenerator<Exported[]> {
      [count, withheld] = [0, 0];
      for await (const rows of pages()) {
        const page = rows.map(exported);
        count += page.length;
        withheld += page.filter(({ sensitiveWithheld }) => sensitiveWithheld).length;
        yield page;
      }
    }
    const stored = new Set(keyring ? program.server?.store?.sensitive : []);
    const isExported = (field: Field): boolean => !field.sensitive || stored.has(field.id);
    const output = options.format === 'csv' ? csvOf(outline, submissions, isExported) : jsonLinesOf(submissions());
    for await (const text of output) {
      if (!terminal.outPatiently) terminal.out(text);
      else if ((await terminal.outPatiently(text)) === 'closed') return 'passed';
    }

    terminal.err(`Exported ${counted(count, 'submission')} of "${program.id}".\n`);
    if (withheld > 0) terminal.err(`The sensitive answers of ${withheld} are left out. Add --sensitive for them.\n`);
    return 'passed';
  });
}

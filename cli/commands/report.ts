import { existsSync, readFileSync, statSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { CompiledJourney } from '../../engine/runtime/index.ts';
import { FUNNEL_MIGRATIONS, readTotals, type Selection, type Totals } from '../../server/funnel/counts.ts';
import { createLog } from '../../server/log.ts';
import { openTools } from '../../server/tools/open-tools.ts';
import { compileFolder } from '../compile-folder.ts';
import { dataFolder } from '../data-folder.ts';
import { figuresOf } from '../funnel/figures.ts';
import { GENERATOR, reportPage } from '../funnel/page.ts';
import { counted } from '../funnel/wording.ts';
import { openFolder } from '../journey-folder.ts';
import type { Outcome, Terminal } from '../terminal.ts';

export interface ReportOptions {
  data?: string;
  out?: string;
  from?: string;
  to?: string;
  journeyVersion?: string;
}

export async function report(dir: string, options: ReportOptions, terminal: Terminal): Promise<Outcome> {
  const range = rangeOf(options);
  const folder = openFolder(dir, terminal);
  const journey = compileFolder(folder, terminal)?.journey;
  if (journey === undefined) return 'failed';
  const { program } = journey;
  const { out = `${program.id}-report.html` } = options;
  const file = resolve(terminal.cwd, out);
  checkReplaceable(file, out);

  const selection = { ...range, journey: program.id };
  const dataDir = dataFolder(options.data, folder, terminal);
  const hasDatabase = Boolean(terminal.env.DATABASE_URL?.trim()) || existsSync(join(dataDir, 'journey.sqlite'));
  const totals = hasDatabase ? await read(journey, selection, dataDir, terminal) : { counts: [], visits: [] };
  const figures = figuresOf(program, totals);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, reportPage(program, figures, selection));

  const none = hasDatabase ? 'no visits have been counted' : `no visits yet, as there is no database in ${dataDir}`;
  terminal.out(`Wrote ${out}: ${figures.visits > 0 ? counted(figures.visits, 'visit') : none}.\n`);
  return 'passed';
}

async function read(
  journey: CompiledJourney,
  selection: Selection,
  dataDir: string,
  terminal: Terminal,
): Promise<Totals> {
  const env = { DATABASE_URL: terminal.env.DATABASE_URL };
  const { services, close } = await openTools({ journey, dataDir, env, log: createLog(terminal.err) });
  try {
    await services.migrate('funnel', FUNNEL_MIGRATIONS);
    return await readTotals(services.db, selection);
  } finally {
    await close();
  }
}

function rangeOf({ from, to, journeyVersion }: ReportOptions): Omit<Selection, 'journey'> {
  for (const [option, day] of Object.entries({ '--from': from, '--to': to })) {
    if (day !== undefined && (new Date(`${day}T00:00Z`).toJSON() as string | null)?.slice(0, 10) !== day) {
      throw new Error(`${option} must be a day written as YYYY-MM-DD, such as 2027-01-31, not "${day}".`);
    }
  }
  if (from !== undefined && to !== undefined && from > to) throw new Error(`--from ${from} is after --to ${to}.`);
  if (journeyVersion !== undefined && !/^\d{1,15}$/.test(journeyVersion)) {
    throw new Error(`--journey-version must be a whole number, not "${journeyVersion}".`);
  }
  return { from, to, version: journeyVersion === undefined ? undefined : Number(journeyVersion) };
}

function checkReplaceable(file: string, out: string): void {
  const existing = statSync(file, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw new Error(`"${out}" is a folder. Give --out a file, such as report.html.`);
  if (existing?.isFile() && existing.size > 0 && !readFileSync(file, 'utf8').includes(GENERATOR)) {
    throw new Error(`"${out}" exists and is not a report, so it is left alone. Give --out another name.`);
  }
}

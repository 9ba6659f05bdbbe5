import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Compilation } from '../../engine/compiler/index.ts';
import { loadScenarios } from '../../engine/compiler/source/index.ts';
import { type Discovery, type Exploration, explore } from '../../engine/explore/index.ts';
import type { Scenario } from '../../schemas/types.ts';
import type { JourneyFolder } from '../journey-folder.ts';
import { printable } from '../report/excerpt.ts';
import { counted } from '../report/findings.ts';
import type { Terminal } from '../terminal.ts';
import { coverageTable, describeMissed, placeOf } from './coverage.ts';
import type { ExploreSettings } from './explore-options.ts';

const HEADINGS: Record<Discovery['kind'], string> = {
  'dead end': 'dead end',
  error: 'error',
  empty: 'warning',
  unsolved: 'unsolved',
};

/** A line for each step, and for each call's replies. Whatever is not safe to print is escaped. */
function scenarioText({ steps, replies, ...settings }: Scenario): string {
  const inline = (value: unknown): string =>
    JSON.stringify(value, null, 1)
      .replace(/(?<=\[)\n *|\n *(?=\])/g, '')
      .replace(/\n */g, ' ');
  const entry = ([key, value]: [string, unknown]): string => `${inline(key)}: ${inline(value)}`;
  const block = (lines: string[]): string => `\n    ${lines.join(',\n    ')}\n  `;
  const parts = [
    ...Object.entries(settings).map(entry),
    ...(replies ? [`"replies": {${block(Object.entries(replies).map(entry))}}`] : []),
    `"steps": [${block(steps.map(inline))}]`,
  ];
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `{\n  ${parts.join(',\n  ')}\n}\n`.replace(/[\u007f-\u009f\u2028\u2029\p{Bidi_Control}]/gu, escaped);
}

/** Takes the first name that is free, or that holds this very text already. */
function save(folder: string, stem: string, text: string): string {
  for (let count = 1; ; count++) {
    const name = `${stem}${count === 1 ? '' : `-${count}`}.json`;
    try {
      writeFileSync(join(folder, name), text, { flag: 'wx' });
      return name;
    } catch (error) {
      if (!(error instanceof Error && 'code' in error && error.code === 'EEXIST')) throw error;
      if (readFileSync(join(folder, name), 'utf8') === text) return name;
    }
  }
}

function report(
  folder: JourneyFolder,
  { discoveries, unreached }: Exploration,
  out: string | undefined,
  terminal: Terminal,
): void {
  function show(kind: string, screen: string, scenario: Scenario): void {
    const text = scenarioText(scenario);
    terminal.out(text.replace(/^(?=.)/gm, '  '));
    if (out === undefined) return;
    const name = save(resolve(terminal.cwd, out), `${kind}-${screen}`.replace(/[^\w-]/g, '-'), text);
    terminal.out(`  Saved as ${printable(join(out, name))}\n`);
  }
  for (const { kind, screen, message, position, scenario } of discoveries) {
    const place = position ? `${placeOf(folder, position)}: ` : '';
    terminal.out(`${place}${HEADINGS[kind]} on "${screen}": ${printable(message)}\n`);
    show(HEADINGS[kind], screen, scenario);
    terminal.out('\n');
  }
  if (unreached.length > 0)
    terminal.out('No visit reached these. Each scenario goes as far as where that is decided.\n\n');
  for (const { targets, nearest } of unreached) {
    terminal.out(targets.map((target) => describeMissed(folder, target)).join(''));
    if (nearest) show('unreached', nearest.screen, nearest.scenario);
    terminal.out('\n');
  }
}

export function endingOf(
  { visits, isCutShort, isOutOfTime }: Pick<Exploration, 'visits' | 'isCutShort' | 'isOutOfTime'>,
  { seed, limit, seconds }: ExploreSettings,
): string {
  const made = `${counted(visits, 'visit')} (seed ${seed})`;
  const missed = 'with more to try, so faults may have been missed';
  if (isCutShort && visits < limit)
    return `Stopped at the limit of ${counted(seconds, 'second')}, after ${made}, ${missed}. Raise --seconds.`;
  const unwritten = isOutOfTime ? ' Time ran out for writing short scenarios: raise --seconds.' : '';
  return (
    (isCutShort ? `Stopped at the limit of ${made} ${missed}. Raise --limit.` : `Followed every lead, in ${made}.`) +
    unwritten
  );
}

/** Prints what exploring finds, and gives the number of dead ends and errors. */
export function exploreFolder(
  folder: JourneyFolder,
  compiled: Required<Pick<Compilation, 'journey' | 'sourceMap'>>,
  options: ExploreSettings,
  terminal: Terminal,
): number {
  const { seed, limit, seconds } = options;
  if (options.out !== undefined) mkdirSync(resolve(terminal.cwd, options.out), { recursive: true });

  const scenarios = loadScenarios(folder.files).flatMap(({ scenario }) => scenario ?? []);
  // Processor time, so that a busy machine explores as far as an idle one.
  const start = process.cpuUsage();
  const timeUsed = (): number => process.cpuUsage(start).user / (seconds * 1_000_000);
  const exploration = explore(compiled.journey, compiled.sourceMap(), { seed, limit, scenarios, timeUsed });
  const { discoveries, targets } = exploration;
  terminal.out('\n');
  report(folder, exploration, options.out, terminal);
  terminal.out(`${coverageTable(targets)}\n`);
  terminal.out(`${endingOf(exploration, options)}\n`);
  const count = (kind: Discovery['kind']): number => discoveries.filter((each) => each.kind === kind).length;
  const missed = targets.filter(({ isReached }) => !isReached).length;
  const totals = [
    counted(count('dead end'), 'dead end'),
    counted(count('error'), 'error'),
    counted(count('empty'), 'warning'),
  ];
  terminal.out(`${totals.join(', ')}, ${count('unsolved')} unsolved, ${missed} unreached\n`);
  return count('dead end') + count('error');
}

import { KINDS, type Target } from '../../engine/coverage/index.ts';
import type { Position } from '../../engine/compiler/finding.ts';
import type { JourneyFolder } from '../journey-folder.ts';
import { printable } from '../report/excerpt.ts';
import { shownPath } from '../report/findings.ts';
import type { Outcome, Terminal } from '../terminal.ts';

const HEADINGS = { screen: 'Screens', dialog: 'Dialogs', row: 'Table rows', condition: 'Conditions', call: 'Calls' };
const MISSED = {
  screen: 'screen never reached',
  dialog: 'dialog never opened',
  row: 'row never taken',
  call: 'call never made',
};

export function minimumOf(written: string): number {
  const percent = /^\d+(\.\d+)?%?$/.test(written) ? parseFloat(written) : NaN;
  if (percent <= 100) return percent;
  throw new Error(`--min needs a percentage from 0 to 100, not "${printable(written)}".`);
}

export const placeOf = (folder: JourneyFolder, { file, line, column }: Position): string =>
  `${printable(shownPath(folder, file))}:${line}:${column}`;

export function describeMissed(folder: JourneyFolder, { kind, position, text, needs }: Target): string {
  const missed = kind === 'condition' ? `condition never ${String(needs?.outcome)}` : MISSED[kind];
  const note = needs?.condition.isSetting ? ' (only "config" decides it)' : '';
  return `${placeOf(folder, position)}: ${missed}${note}: ${printable(text.replace(/\s*\n\s*/g, ' '))}\n`;
}

const reachedIn = (targets: readonly Target[]): number => targets.filter(({ isReached }) => isReached).length;

/** Rounded down, so that 100% means all. */
function percentOf(targets: readonly Target[]): string {
  return `${targets.length === 0 ? 100 : Math.floor((reachedIn(targets) * 1000) / targets.length) / 10}%`;
}

export function coverageTable(targets: readonly Target[]): string {
  const width = String(targets.length).length;
  const line = (heading: string, some: readonly Target[]): string => {
    const [reached, total] = [reachedIn(some), some.length].map((count) => String(count).padStart(width));
    return `${heading.padEnd(12)}${reached ?? ''} of ${total ?? ''}${percentOf(some).padStart(8)}\n`;
  };
  const byKind = KINDS.filter((kind) => kind !== 'dialog' || targets.some((target) => target.kind === kind)).map(
    (kind) =>
      line(
        HEADINGS[kind],
        targets.filter((target) => target.kind === kind),
      ),
  );
  return byKind.join('') + line('Overall', targets);
}

export function reportCoverage(
  folder: JourneyFolder,
  targets: readonly Target[],
  minimum: number,
  terminal: Terminal,
): Outcome {
  const missed = targets.filter(({ isReached }) => !isReached).map((target) => describeMissed(folder, target));
  if (missed.length > 0) terminal.out(`\nNo scenario reaches these:\n${missed.join('')}`);
  terminal.out(`\n${coverageTable(targets)}\n`);
  if (targets.length === 0 || (reachedIn(targets) * 100) / targets.length >= minimum) return 'passed';
  terminal.out(`Coverage is ${percentOf(targets)}, below the minimum of ${minimum}%.\n`);
  return 'failed';
}

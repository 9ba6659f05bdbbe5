import { sep } from 'node:path';
import type { Finding } from '../../engine/compiler/finding.ts';
import type { JourneyFolder } from '../journey-folder.ts';
import { printable } from './excerpt.ts';
import { counted, formatFindings, isError, shownPath } from './findings.ts';

/** One journey's findings, in reading order. */
export interface Report {
  folder: JourneyFolder;
  findings: Finding[];
}

export function asText(reports: readonly Report[]): string {
  const all = reports.flatMap(({ findings }) => findings);
  if (all.length === 0) return 'No faults found.\n';
  const errors = all.filter(isError).length;
  const details = reports.map(({ folder, findings }) => formatFindings(folder, findings)).join('');
  const mendable = all.filter(({ fixes }) => fixes?.some(({ safe }) => safe)).length;
  const offer = mendable === 0 ? '' : `Add --fix to mend ${mendable} of these.\n`;
  return `${details}${offer}${counted(errors, 'error')}, ${counted(all.length - errors, 'warning')}\n`;
}

export function asJson(reports: readonly Report[]): string {
  const findings = reports.flatMap((report) =>
    report.findings.map(({ rule, severity, message, file, line, column }) => ({
      rule,
      severity,
      message,
      file: shownPath(report.folder, file),
      line,
      column,
    })),
  );
  return `${JSON.stringify({ findings }, null, 2)}\n`;
}

/** GitHub Actions' workflow commands, one a line. `pathOf` gives a file's path in the repository. */
export function asGithub(reports: readonly Report[], pathOf: (folder: JourneyFolder, file: string) => string): string {
  const escaped = (text: string, special: RegExp): string => printable(text.replace(special, encodeURIComponent));
  const lines = reports.flatMap(({ folder, findings }) =>
    findings.map(({ rule, severity, message, file, line, column, length }) => {
      const path = escaped(pathOf(folder, file).replaceAll(sep, '/'), /[%\r\n:,]/g);
      const place = `file=${path},line=${line},endLine=${line},col=${column},endColumn=${column + length}`;
      return `::${severity} ${place},title=${rule}::${escaped(message, /[%\r\n]/g)}\n`;
    }),
  );
  return lines.join('');
}

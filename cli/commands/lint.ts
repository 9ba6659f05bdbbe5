import type { Finding } from '../../engine/compiler/finding.ts';
import { lintJourney } from '../../engine/compiler/index.ts';
import { openFolder, type JourneyFolder } from '../journey-folder.ts';
import { counted, formatFindings, inReadingOrder, isError, shownPath } from '../report/findings.ts';
import type { Outcome, Terminal } from '../terminal.ts';

interface Report {
  folder: JourneyFolder;
  findings: Finding[];
}

export function lint(dirs: string[], { format }: { format: 'text' | 'json' }, terminal: Terminal): Outcome {
  const folders = new Map(dirs.map((dir) => openFolder(dir, terminal)).map((folder) => [folder.path, folder]));
  const reports = [...folders.values()].map((folder) => ({
    folder,
    findings: lintJourney(folder.files),
  }));
  terminal.out(format === 'json' ? asJson(reports) : asText(reports));
  return reports.some(({ findings }) => findings.some(isError)) ? 'failed' : 'passed';
}

function asJson(reports: Report[]): string {
  const findings = reports.flatMap((report) =>
    inReadingOrder(report.findings).map(({ rule, severity, message, file, line, column }) => ({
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

function asText(reports: Report[]): string {
  const all = reports.flatMap(({ findings }) => findings);
  if (all.length === 0) return 'No faults found.\n';
  const errors = all.filter(isError).length;
  const details = reports.map(({ folder, findings }) => formatFindings(folder, findings)).join('');
  return `${details}${counted(errors, 'error')}, ${counted(all.length - errors, 'warning')}\n`;
}

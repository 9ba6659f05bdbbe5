import { join } from 'node:path';
import type { Finding, Position } from '../../engine/compiler/finding.ts';
import type { JourneyFolder } from '../journey-folder.ts';
import { excerpt, printable } from './excerpt.ts';

/** Rules about a file as a whole, for which its first line says nothing. */
const ABOUT_FILES = new Set(['file', 'unread-file']);

export const isError = ({ severity }: Finding): boolean => severity === 'error';

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** The path by which the user would open a file of the journey. */
export const shownPath = (folder: JourneyFolder, file: string): string => join(folder.shown, file);

function inReadingOrder(findings: readonly Finding[]): Finding[] {
  const byFile = (a: Finding, b: Finding): number => Number(a.file > b.file) - Number(a.file < b.file);
  return findings.toSorted((a, b) => byFile(a, b) || a.line - b.line || a.column - b.column);
}

function heading(folder: JourneyFolder, { file, line, column }: Position, message: string): string {
  const lines = `${printable(shownPath(folder, file))}:${line}:${column}: ${message}`.split('\n');
  return `${lines.map(printable).join('\n  ')}\n`;
}

/** `file:line:column: message`, then the line with a caret. */
export function pointAt(folder: JourneyFolder, position: Position, message: string): string {
  const text = folder.linesOf(position.file)[position.line - 1];
  return heading(folder, position, message) + (text === undefined ? '' : excerpt(text, position));
}

/** Each finding, followed by an empty line. A line that seems to hold a secret is not shown, as logs are kept. */
export function formatFindings(folder: JourneyFolder, findings: readonly Finding[]): string {
  const lineOf = ({ file, line }: Finding): string => `${line} ${file}`;
  const secrets = new Set(findings.filter(({ rule }) => rule === 'likely-secret').map(lineOf));
  return inReadingOrder(findings)
    .map((finding) => {
      const format = ABOUT_FILES.has(finding.rule) || secrets.has(lineOf(finding)) ? heading : pointAt;
      return `${format(folder, finding, `${finding.severity}: ${finding.message} [${finding.rule}]`)}\n`;
    })
    .join('');
}

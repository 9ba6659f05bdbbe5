import { join, relative } from 'node:path';
import { mendJourney } from '../../engine/compiler/fixes/mend-journey.ts';
import { lintJourney } from '../../engine/compiler/lint.ts';
import type { JourneyFiles } from '../../engine/compiler/source/index.ts';
import { isWithin, openFolder, type JourneyFolder } from '../journey-folder.ts';
import { replaceFiles } from '../replace-files.ts';
import { printable } from '../report/excerpt.ts';
import { counted, isError, shownPath } from '../report/findings.ts';
import { asGithub, asJson, asText, type Report } from '../report/formats.ts';
import { asSarif } from '../report/sarif.ts';
import type { Outcome, Terminal } from '../terminal.ts';

const FORMATS = { text: asText, json: asJson, sarif: asSarif, github: asGithub };

export interface LintOptions {
  format: keyof typeof FORMATS;
  fix?: boolean;
}

export function lint(dirs: string[], { format, fix }: LintOptions, terminal: Terminal): Outcome {
  const folders = new Map(dirs.map((dir) => openFolder(dir, terminal)).map((folder) => [folder.path, folder]));
  // The other formats are for programs, which must find nothing else in the output.
  const tell = format === 'text' ? terminal.out : terminal.err;
  const reports = [...folders.values()].map((folder) =>
    fix ? mend(folder, tell) : { folder, findings: lintJourney(folder.files) },
  );
  const root = terminal.env.GITHUB_WORKSPACE ?? terminal.cwd;
  const pathOf = ({ path }: JourneyFolder, file: string): string =>
    isWithin(path, root) ? relative(root, join(path, file)) : join(path, file);
  terminal.out(FORMATS[format](reports, pathOf));
  return reports.some(({ findings }) => findings.some(isError)) ? 'failed' : 'passed';
}

function mend(folder: JourneyFolder, tell: (text: string) => void): Report {
  const files = readOnce(folder.files);
  const { contents, mended, findings } = mendJourney(files);
  replaceFiles(
    Array.from(contents, ([file, after]) => ({ path: join(folder.path, file), before: files.read(file) ?? '', after })),
  );
  for (const { finding, fix } of mended) {
    const { file, line, column, rule } = finding;
    tell(`${printable(`${shownPath(folder, file)}:${line}:${column}: mended: ${fix.title} [${rule}]`)}\n`);
  }
  if (mended.length > 0) tell(`Mended ${counted(mended.length, 'fault')} in ${counted(contents.size, 'file')}.\n\n`);
  return { folder, findings };
}

/** Fixes are made to the very text that they were found in, whatever an editor saves meanwhile. */
function readOnce(files: JourneyFiles): JourneyFiles {
  const contents = new Map<string, ReturnType<JourneyFiles['read']>>();
  return {
    ...files,
    read(path) {
      if (!contents.has(path)) contents.set(path, files.read(path));
      return contents.get(path);
    },
  };
}

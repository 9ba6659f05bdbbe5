import type { Edit, Finding, Fix } from '../finding.ts';
import { append } from '../model/model.ts';
import type { JourneyFiles } from '../source/index.ts';
import { decode, reencode } from '../source/json/decode.ts';
import { LINE_BREAK } from '../source/json/lines.ts';

export type Contents = ReadonlyMap<string, Uint8Array | string>;

export interface Mended {
  finding: Finding;
  fix: Fix;
}

/** The safe fixes that can be made together. One that touches an earlier one has to wait. */
export function safeFixesOf(findings: readonly Finding[]): Mended[] {
  const byLine = new Map<string, Edit[]>();
  const lineOf = ({ file, line }: Edit): string => `${line} ${file}`;
  const touches = (a: Edit, b: Edit): boolean => a.column <= b.column + b.length && b.column <= a.column + a.length;
  return findings.flatMap((finding) => {
    const fix = finding.fixes?.find(({ safe }) => safe);
    if (!fix || fix.edits.some((edit) => byLine.get(lineOf(edit))?.some((other) => touches(edit, other)))) return [];
    for (const edit of fix.edits) append(byLine, lineOf(edit), edit);
    return [{ finding, fix }];
  });
}

/** The new contents of the files that the fixes change, each in the encoding that it had. */
export function applied(files: JourneyFiles, fixes: readonly Fix[]): Contents {
  const byFile = new Map<string, Edit[]>();
  for (const edit of fixes.flatMap(({ edits }) => edits)) append(byFile, edit.file, edit);
  return new Map(
    Array.from(byFile, ([file, edits]) => {
      const content = files.read(file) ?? '';
      return [file, reencode(content, edited(decode(content).text, edits))];
    }),
  );
}

function edited(text: string, edits: readonly Edit[]): string {
  const starts = [0, ...Array.from(text.matchAll(LINE_BREAK), (found) => found.index + found[0].length)];
  let result = '';
  let done = 0;
  for (const edit of edits.toSorted((a, b) => a.line - b.line || a.column - b.column)) {
    const offset = (starts[edit.line - 1] ?? 0) + edit.column - 1;
    result += text.slice(done, offset) + edit.text;
    done = offset + edit.length;
  }
  return result + text.slice(done);
}

/** A folder with other contents for some of its files. */
export function withContents(files: JourneyFiles, contents: Contents): JourneyFiles {
  return {
    list: (folder) => files.list(folder),
    read: (path) => contents.get(path) ?? files.read(path),
    size: (path) => files.size(path),
  };
}

import type { Finding, Fix, Locate } from './finding.ts';
import { addingKey } from './fixes/adding-key.ts';
import type { Fault, Mend } from './model/model.ts';
import { severityOf } from './rules/index.ts';
import type { LinesOf } from './source/json/read-json-file.ts';

export const isError = ({ severity }: Finding): boolean => severity === 'error';

/** Gives each fault, and each way to mend it, its place in a file. */
export function located(faults: readonly Fault[], locate: Locate, linesOf: LinesOf): Finding[] {
  function fixFor({ title, safe, ...mend }: Mend): Fix {
    if ('add' in mend) return { title, safe, edits: addingKey(mend, locate, linesOf) };
    const { path, within } = mend.replace;
    // A key's place takes in its quotes.
    const text = within && 'key' in within ? JSON.stringify(mend.text) : JSON.stringify(mend.text).slice(1, -1);
    return { title, safe, edits: [{ ...locate(path, within), text }] };
  }
  const distinct = new Map(faults.map((fault) => [JSON.stringify(fault), fault]));
  return Array.from(distinct.values(), ({ rule, message, at, mends }) => ({
    rule,
    severity: severityOf(rule),
    message,
    ...locate(at.path, at.within),
    ...(mends?.[0] && { fixes: mends.map(fixFor) }),
  }));
}

/** Without repeats, in the order of their places. */
export function inOrder(findings: readonly Finding[]): Finding[] {
  const keyOf = ({ file, line, column, rule, message }: Finding): string =>
    JSON.stringify([file, line, column, rule, message]);
  const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);
  return [...new Map(findings.map((finding) => [keyOf(finding), finding])).values()].sort(
    (a, b) => compare(a.file, b.file) || a.line - b.line || a.column - b.column || compare(a.rule, b.rule),
  );
}

/** What is reported in place of an error that nothing expected. */
export function internalFinding(error: unknown): Finding {
  const message = `The journey could not be checked to the end: ${error instanceof Error ? error.message : String(error)}`;
  return { rule: 'internal-error', severity: 'error', message, file: 'journey.json', line: 1, column: 1, length: 1 };
}

import { isSwap, suggestedIn } from '../../expression/suggest.ts';
import type { Finding, Fix } from '../finding.ts';
import type { LinesOf } from '../source/json/read-json-file.ts';

const ROOT = /^(answers|item|here|params|values|vars|config|results)\./;

/** The rules about the format's own words, which are few and far apart. */
const ABOUT_THE_FORMAT = ['unknown-key', 'block-type', 'invalid-value'];

/** A fix for each name that a finding's message suggests. */
export function renamingsFor(finding: Finding, linesOf: LinesOf): Fix[] {
  const { rule, severity, message, file, line, column, length } = finding;
  const names = rule === 'unread-file' ? [] : suggestedIn(message);
  if (names.length === 0) return [];
  const text = linesOf(file).lines[line - 1] ?? '';
  const [, quote = '', written = ''] =
    /^(\\?["']|)([^"'\\{}[\]]+)\1$/.exec(text.slice(column - 1, column - 1 + length)) ?? [];
  // A name that comes from a param or an example is not written at the place of its finding.
  if (written === '' || !message.includes(`"${written}"`)) return [];

  return names.flatMap((name) => {
    if (/["'\\]/.test(name)) return [];
    let start = column - 1 + quote.length;
    let end = start + written.length;
    const isPath = quote === '' && name.includes('.');
    if (isPath && ROOT.test(name))
      start -= /[\w.]*$/.exec(text.slice(Math.max(0, start - 200), start))?.[0].length ?? 0;
    else if (isPath && !written.includes('.')) end += /^\.\w+/.exec(text.slice(end))?.[0].length ?? 0;
    const old = text.slice(start, end);
    // A journey that has only warnings works as it is, and another name could change what it sends.
    const isSure = severity === 'error' && names.length === 1;
    // Options are codes, in which one letter more or less is another thing: XL and XXL, II and III.
    const isCode = rule === 'unknown-option' && old.length !== name.length;
    const safe = isSure && !isCode && isSlip(old, name, ABOUT_THE_FORMAT.includes(rule));
    const edit = { file, line, column: start + 1, length: end - start, text: name };
    return [{ title: `Change "${old}" to "${name}"`, safe, edits: [edit] }];
  });
}

/**
 * Whether `written` can only be `meant` mistyped. A changed letter, digit, beginning or ending makes real names of
 * each other: payer and payee, line1 and line2, typical and atypical, plan and planB.
 */
function isSlip(written: string, meant: string, isOwnWord: boolean): boolean {
  const [typed, wanted] = [written.toLowerCase(), meant.toLowerCase()];
  if (typed === wanted) return true;
  let at = 0;
  while (typed[at] === wanted[at]) at++;
  const start = typed.lastIndexOf('.', at) + 1;
  const [word = '', other = ''] = [typed, wanted].map((name) => name.slice(start).split('.')[0] ?? '');
  if (word.replace(/[a-z]/g, '') !== other.replace(/[a-z]/g, '') || other.length < 4) return false;
  if (isSwap(typed, wanted)) return true;
  if (typed.length === wanted.length) return isOwnWord && typed.slice(at + 1) === wanted.slice(at + 1);
  const [longer, shorter] = typed.length > wanted.length ? [typed, wanted] : [wanted, typed];
  if (longer.slice(at + 1) !== shorter.slice(at)) return false;
  const isInside = at > start && /[a-z]/.test(longer.charAt(at + 1));
  return isOwnWord || longer[at] === longer[at - 1] || (isInside && other.length > 4);
}

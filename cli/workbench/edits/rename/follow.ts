import { examine } from '../../../../engine/compiler/compile.ts';
import type { Finding } from '../../../../engine/compiler/finding.ts';
import { lintJourney } from '../../../../engine/compiler/index.ts';
import type { Model } from '../../../../engine/compiler/model/model.ts';
import type { Texts } from '../texts.ts';

const MAX_ROUNDS = 12;
const NAMING_RULES = ['unknown-name', 'unknown-option', 'scenario-mismatch'];

/** The journey's model. A rename relies on the compiler to find every mention, so the journey has to be sound. */
export function soundModel(texts: Texts): Model {
  const { journey, resolved } = examine(texts.files);
  if (!journey || !resolved) throw new Error('Put the errors right first. A rename has to see the whole journey.');
  return resolved.model;
}

/** Finds a name where it is not part of a longer one. */
export const wholeWord = (word: string): RegExp => new RegExp(`(?<![\\w-])${word}(?![\\w]|-[A-Za-z_])`, 'g');

export const placeText = ({ file, line }: Pick<Finding, 'file' | 'line'>): string => `${file}, line ${line}`;

/**
 * Once a thing has its new name, the compiler objects to exactly the places that meant it: in expressions, templates,
 * actions and scenarios alike, and to none that only spell the same word. This corrects those until none is left.
 */
export function followRename(texts: Texts, before: readonly Finding[], old: string, to: string): void {
  const keyOf = ({ file, rule, message }: Finding): string => [file, rule, message].join('\n');
  const known = new Set(before.filter(({ message }) => !wholeWord(old).test(message)).map(keyOf));
  const oldFaults = new Set(before.map(({ file, rule }) => `${file} ${rule}`));
  for (let round = 0; ; round++) {
    const compiled = examine(texts.files);
    const findings = (compiled.journey ? lintJourney(texts.files) : compiled.findings).filter(
      (finding) => !known.has(keyOf(finding)),
    );
    const spots = findings.filter(({ rule }) => NAMING_RULES.includes(rule));
    if (round < MAX_ROUNDS && correct(texts, spots, old, to)) continue;
    const left = findings.find(({ severity, file, rule }) => severity === 'error' && !oldFaults.has(`${file} ${rule}`));
    if (left)
      throw new Error(`Nothing was renamed, as this could not be followed: ${placeText(left)}: ${left.message}`);
    return;
  }
}

/** Says whether it changed anything. */
function correct(texts: Texts, findings: readonly Finding[], old: string, to: string): boolean {
  const spots = new Map<string, { file: string; offset: number }>();
  for (const { file, line, column, length } of findings) {
    const text = texts.get(file);
    const start = text.split('\n', line - 1).reduce((sum, each) => sum + each.length + 1, 0) + column - 1;
    const found = [...text.slice(start, start + length).matchAll(wholeWord(old))].at(-1);
    if (found) spots.set(`${start + found.index} ${file}`, { file, offset: start + found.index });
  }
  for (const { file, offset } of [...spots.values()].sort((a, b) => b.offset - a.offset)) {
    const text = texts.get(file);
    const [head, tail] = [text.slice(0, offset), text.slice(offset + old.length)];
    // In an expression, a dash would be a minus sign.
    const needsBrackets = to.includes('-') && /\bsteps\??\.$/.test(head);
    texts.set(file, needsBrackets ? `${head.replace(/\??\.$/, '')}['${to}']${tail}` : head + to + tail);
  }
  return spots.size > 0;
}

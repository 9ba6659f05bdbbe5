import { scenarioChecker } from '../../../../engine/compiler/check-scenario.ts';
import { examine } from '../../../../engine/compiler/compile.ts';
import type { Finding } from '../../../../engine/compiler/finding.ts';
import { located } from '../../../../engine/compiler/located.ts';
import type { Model } from '../../../../engine/compiler/model/model.ts';
import { type JourneyFiles, loadScenarios } from '../../../../engine/compiler/source/index.ts';
import { linesIn } from '../../../../engine/compiler/source/json/read-json-file.ts';
import { TRANSLATIONS_FOLDER } from '../../../../engine/compiler/translate/catalogue.ts';
import type { Texts } from '../texts.ts';

const MAX_ROUNDS = 12;
const NAMING_RULES = ['unknown-name', 'unknown-option', 'scenario-mismatch'];

/** What the compiler makes of the files as they are. */
export interface Survey {
  model: Model;
  findings: Finding[];
  /** The faults of the scenarios as they are when it is called. Absent while the journey has errors. */
  checkScenarios: (() => Finding[]) | undefined;
}

/** The journey before a rename. */
export interface Start {
  model: Model;
  scenarioFaults: Finding[];
}

/** Translations follow afterwards, from the texts that have changed. */
function withoutTranslations(files: JourneyFiles): JourneyFiles {
  return { ...files, list: (folder) => (folder === TRANSLATIONS_FOLDER ? [] : files.list(folder)) };
}

export function survey({ files }: Texts): Survey {
  const { journey, checkCondition, resolved, findings } = examine(withoutTranslations(files));
  if (!resolved) throw unsound();
  const { model } = resolved;
  const check = journey && checkCondition && scenarioChecker(model, { journey, checkCondition });
  const checkScenarios =
    check &&
    ((): Finding[] => {
      const linesOf = linesIn(files);
      return loadScenarios(files).flatMap(({ scenario, locate }) =>
        scenario ? located(check(scenario), locate, linesOf) : [],
      );
    });
  return { model, findings, checkScenarios };
}

const unsound = (): Error => new Error('Put the errors right first. A rename has to see the whole journey.');

/** A rename relies on the compiler to find every mention, so the journey has to be sound. */
export function startOf(texts: Texts): Start {
  const { model, checkScenarios } = survey(texts);
  if (!checkScenarios) throw unsound();
  return { model, scenarioFaults: checkScenarios() };
}

/** Finds a name where it is not part of a longer one. */
const wholeWord = (word: string): RegExp => new RegExp(`(?<![\\w-])${word}(?![\\w]|-[A-Za-z_])`, 'g');

/**
 * Once a thing has its new name, the compiler objects to exactly the places that meant it: in expressions, templates,
 * actions and scenarios alike, and to none that only spell the same word. This corrects those until none is left.
 */
export function followRename(
  texts: Texts,
  { before, after }: { before: Start; after: Survey },
  old: string,
  to: string,
): void {
  const isNaming = ({ rule }: Finding): boolean => NAMING_RULES.includes(rule);
  let now = after;
  for (let round = 0; !now.checkScenarios; round++) {
    if (round === MAX_ROUNDS || !correct(texts, now.findings.filter(isNaming), old, to)) throw stuck(now.findings);
    now = survey(texts);
  }
  const keyOf = ({ file, line, message }: Finding): string =>
    [file, line, message.split(' Did you mean')[0]].join('\n');
  const known = new Set(before.scenarioFaults.map(keyOf));
  for (let round = 0; ; round++) {
    const faults = now.checkScenarios().filter((fault) => fault.severity === 'error' && !known.has(keyOf(fault)));
    if (faults.length === 0) return;
    if (round === MAX_ROUNDS || !correct(texts, faults, old, to)) throw stuck(faults);
  }
}

function stuck(findings: readonly Finding[]): Error {
  const places = findings
    .filter(({ severity }) => severity === 'error')
    .map(({ file, line, message }) => `${file}, line ${line}: ${message}`);
  return new Error(`Nothing was renamed, as this could not be followed: ${places[0] ?? ''}`);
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

import { scenarioChecker } from '../../../../engine/compiler/check-scenario.ts';
import { examine } from '../../../../engine/compiler/compile.ts';
import type { Finding } from '../../../../engine/compiler/finding.ts';
import { located } from '../../../../engine/compiler/located.ts';
import type { Model } from '../../../../engine/compiler/model/model.ts';
import { type JourneyFiles, loadScenarios } from '../../../../engine/compiler/source/index.ts';
import { linesIn } from '../../../../engine/compiler/source/json/read-json-file.ts';
import { TRANSLATIONS_FOLDER } from '../../../../engine/compiler/translate/catalogue.ts';
import type { Texts } from '../texts.ts';
import { correct, type Word } from './spots.ts';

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

/**
 * Once a thing has its new name, the compiler objects to exactly the places that meant it: in expressions, templates,
 * actions and scenarios alike, and to none that only spell the same word. This corrects those until none is left.
 */
export function followRename(texts: Texts, { before, after }: { before: Start; after: Survey }, word: Word): void {
  const isNaming = ({ rule }: Finding): boolean => NAMING_RULES.includes(rule);
  let now = after;
  for (let round = 0; !now.checkScenarios; round++) {
    if (round === MAX_ROUNDS || !correct(texts, now.findings.filter(isNaming), word)) throw stuck(now.findings);
    now = survey(texts);
  }
  const keyOf = ({ file, line, message }: Finding): string =>
    [file, line, message.split(' Did you mean')[0]].join('\n');
  const known = new Set(before.scenarioFaults.map(keyOf));
  for (let round = 0; ; round++) {
    const faults = now.checkScenarios().filter((fault) => fault.severity === 'error' && !known.has(keyOf(fault)));
    if (faults.length === 0) return;
    if (round === MAX_ROUNDS || !correct(texts, faults, word)) throw stuck(faults);
  }
}

function stuck(findings: readonly Finding[]): Error {
  const places = findings
    .filter(({ severity }) => severity === 'error')
    .map(({ file, line, message }) => `${file}, line ${line}: ${message}`);
  return new Error(`Nothing was renamed, as this could not be followed: ${places[0] ?? ''}`);
}

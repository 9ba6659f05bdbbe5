import { suggestedIn } from '../expression/suggest.ts';
import { analyse } from './analyse.ts';
import { scenarioChecker } from './check-scenario.ts';
import type { Finding } from './finding.ts';
import { applied, safeFixesOf, withContents } from './fixes/apply.ts';
import { syntaxFixesFor } from './fixes/json-syntax.ts';
import { renamingsFor } from './fixes/renaming.ts';
import { inOrder, internalFinding, isError, located } from './located.ts';
import { adviceOn } from './rules/index.ts';
import { type JourneyFiles, loadScenarios } from './source/index.ts';
import { linesIn } from './source/json/read-json-file.ts';

/** The rules that report an expression that does not parse. */
const PARSING = ['expression-syntax', 'scenario-mismatch'];

/** Everything that `journey lint` reports for a folder, its scenarios included, with fixes. It never throws. */
export function lintJourney(files: JourneyFiles): Finding[] {
  const findings = findingsIn(files, true);
  const doubted = doubtedLines(files, findings);
  return findings.map((finding) =>
    finding.fixes && isError(finding) && doubted(finding)
      ? { ...finding, fixes: finding.fixes.map((fix) => ({ ...fix, safe: false })) }
      : finding,
  );
}

function findingsIn(files: JourneyFiles, wantsAdvice: boolean): Finding[] {
  const { findings, program, checkCondition, resolved } = analyse(files, { mayShare: true });
  const lists = [findings];
  try {
    const linesOf = linesIn(files);
    if (resolved && wantsAdvice) {
      lists.push(located(adviceOn(resolved.model, program !== undefined), resolved.locate, linesOf));
    }
    const check =
      resolved &&
      program &&
      checkCondition &&
      scenarioChecker(resolved.model, { journey: { program }, checkCondition });
    for (const { scenario, findings: inFile, locate } of loadScenarios(files)) {
      lists.push(inFile, scenario && check ? located(check(scenario), locate, linesOf) : []);
    }
    return inOrder(lists.flat()).map((finding) => {
      const fixes = finding.fixes ?? (finding.rule === 'syntax' ? syntaxFixesFor : renamingsFor)(finding, linesOf);
      return fixes.length > 0 ? { ...finding, fixes } : finding;
    });
  } catch (error) {
    return inOrder([...lists.flat(), internalFinding(error)]);
  }
}

/**
 * Tries the safe fixes for errors, none of which adds a line, and tells which were wrong after all: a corrected name
 * must leave no new error on its line but one that has a fix of its own, and a corrected expression must parse.
 */
function doubtedLines(files: JourneyFiles, findings: readonly Finding[]): (finding: Finding) => boolean {
  const tried = safeFixesOf(findings.filter(isError)).map(({ fix }) => fix);
  if (tried.length === 0) return () => false;
  const lineOf = ({ file, line }: Finding): string => `${line} ${file}`;
  const keyOf = (finding: Finding): string => `${lineOf(finding)} ${finding.message}`;
  const known = new Set(findings.map(keyOf));
  const fresh = findingsIn(withContents(files, applied(files, tried)), false).filter(
    (finding) => isError(finding) && !known.has(keyOf(finding)) && !finding.fixes,
  );
  const faulty = new Set(fresh.map(lineOf));
  const unparsed = new Set(fresh.filter(({ rule }) => PARSING.includes(rule)).map(lineOf));
  return (finding) =>
    finding.rule !== 'syntax' && (suggestedIn(finding.message).length > 0 ? faulty : unparsed).has(lineOf(finding));
}

import { isAbsolute, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Finding, Position } from '../../engine/compiler/finding.ts';
import { RULES } from '../../engine/compiler/rules/index.ts';
import manifest from '../../package.json' with { type: 'json' };
import type { JourneyFolder } from '../journey-folder.ts';
import type { Report } from './formats.ts';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';

function uriOf(path: string): string {
  return isAbsolute(path) ? pathToFileURL(path).href : path.split(sep).map(encodeURIComponent).join('/');
}

function regionOf({ line, column, length }: Position): object {
  return { startLine: line, startColumn: column, endLine: line, endColumn: column + length };
}

/** SARIF takes a single brace for the start of a placeholder. */
const messageOf = (text: string): object => ({ text: text.replace(/[{}]/g, '$&$&') });

function resultOf(finding: Finding, path: string): object {
  const { rule, severity, message, fixes = [] } = finding;
  const artifactLocation = { uri: uriOf(path) };
  const changes = fixes.map(({ title, safe, edits }) => {
    const replacements = edits.map((edit) => ({ deletedRegion: regionOf(edit), insertedContent: { text: edit.text } }));
    return {
      description: messageOf(title),
      artifactChanges: [{ artifactLocation, replacements }],
      properties: { safe },
    };
  });
  return {
    ruleId: rule,
    ruleIndex: RULES.findIndex(({ id }) => id === rule),
    level: severity,
    message: messageOf(message),
    locations: [{ physicalLocation: { artifactLocation, region: regionOf(finding) } }],
    ...(changes.length > 0 && { fixes: changes }),
  };
}

/** A SARIF 2.1.0 log of one run. `pathOf` gives a file's path in the repository. */
export function asSarif(reports: readonly Report[], pathOf: (folder: JourneyFolder, file: string) => string): string {
  const rules = RULES.map(({ id, description, severity }) => ({
    id,
    shortDescription: { text: description },
    help: { text: `${description} The manual explains it in docs/lint/${id}.md.` },
    defaultConfiguration: { level: severity },
  }));
  const run = {
    tool: { driver: { name: manifest.name, version: manifest.version, rules } },
    columnKind: 'utf16CodeUnits',
    results: reports.flatMap(({ folder, findings }) =>
      findings.map((each) => resultOf(each, pathOf(folder, each.file))),
    ),
  };
  return `${JSON.stringify({ $schema: SCHEMA, version: '2.1.0', runs: [run] }, null, 2)}\n`;
}

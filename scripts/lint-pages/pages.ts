import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { lintJourney } from '../../engine/compiler/index.ts';
import { RULES } from '../../engine/compiler/rules/index.ts';
import type { Rule } from '../../engine/compiler/rules/rule.ts';
import { type Example, type RuleExamples, unmark, withoutMarks } from './examples.ts';

const BANNER = '<!-- Written by `npm run generate` from tests/engine/compiler/rules and scripts/lint-pages. -->';

/** A longer file, such as an OpenAPI document, is not shown. */
const MAX_FILE = 400;

const fenced = (language: string, text: string): string => `\`\`\`${language}\n${text}\n\`\`\``;
const asJson = (value: unknown): string => fenced('json', withoutMarks(JSON.stringify(value)));

function printed(example: Example): string[] {
  if ('folder' in example) return [example.told];
  const { files = {}, ...journey } = example;
  const { screens: { form = {}, ...screens } = {}, ...rest } = journey;
  const isOnlyBlocks = Object.keys({ ...screens, ...rest }).length === 0 && Object.keys(form).join() === 'blocks';
  const others = Object.entries(files)
    .filter(([, content]) => JSON.stringify(content).length <= MAX_FILE)
    .flatMap(([file, content]) => [
      `\`${file}\`:`,
      typeof content === 'string' ? fenced('text', withoutMarks(content)) : asJson(content),
    ]);
  if (Object.keys(journey).length === 0) return others;
  return [asJson(isOnlyBlocks && 'blocks' in form ? form.blocks : journey), ...others];
}

/** The lines of a message, each short enough to read without scrolling. */
const wrapped = (message: string): string => message.replace(/(?=.{101})(.{1,100}) /g, '$1\n');

function pageOf({ id, description, severity }: Rule, { about, notes, shown, passing, failing }: RuleExamples): string {
  const sections = shown.flatMap((title) => {
    const example = failing[title]?.[0] ?? passing[title];
    if (!example) throw new Error(`The page of ${id} shows "${title}", which is not one of its examples.`);
    const findings = lintJourney(unmark(example).folder).filter(({ rule }) => rule === id);
    const messages = findings.map(({ message }) => fenced('text', wrapped(message)));
    return [`## ${title in failing ? 'Reported' : 'Accepted'}: ${title}`, ...printed(example), ...messages];
  });
  const lead = `**${severity === 'error' ? 'Error' : 'Warning'}.** ${description}`;
  const ending = notes === undefined ? [] : ['## Notes', notes];
  return [`# \`${id}\``, lead, about ?? [], ...sections, ...ending, '[All rules](../lint.md)'].flat().join('\n\n');
}

function indexOf(): string {
  const table = (severity: Rule['severity']): string =>
    [
      '| Rule | Reported when |\n| - | - |',
      ...RULES.filter((rule) => rule.severity === severity)
        .toSorted((a, b) => a.id.localeCompare(b.id, 'en'))
        .map(({ id, description }) => `| [\`${id}\`](lint/${id}.md) | ${description} |`),
    ].join('\n');
  return readFileSync(join(import.meta.dirname, 'index.md'), 'utf8')
    .replace('ERRORS', () => table('error'))
    .replace('WARNINGS', () => table('warning'));
}

/** The text of the index and of each rule's page, by its path under docs/. */
export async function lintPages(examples: readonly RuleExamples[]): Promise<Map<string, string>> {
  const pages = new Map([['lint.md', indexOf()]]);
  for (const rule of RULES) {
    const own = examples.find((each) => each.rule === rule.id);
    if (!own) throw new Error(`The rule ${rule.id} has no examples.`);
    pages.set(`lint/${rule.id}.md`, pageOf(rule, own));
  }
  const options = { ...(await resolveConfig(import.meta.filename)), parser: 'markdown' };
  for (const [path, text] of pages) pages.set(path, await format(`${BANNER}\n\n${text}`, options));
  return pages;
}

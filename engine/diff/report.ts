import { type Topic, TOPICS } from './inventory/item.ts';
import { code } from './markdown.ts';
import type { Replay } from './replay.ts';
import type { Review } from './review.ts';
import type { ScenarioChange } from './scenarios.ts';

const HEADINGS: Record<Topic, string> = {
  journey: 'Journey',
  screens: 'Screens',
  questions: 'Questions',
  rules: 'Rules',
  routes: 'Routes',
  requests: 'Requests',
  values: 'Values',
  settings: 'Settings',
  actions: 'Actions',
  wording: 'Wording and layout',
  translations: 'Translations',
  files: 'Other files',
};

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
const routeOf = ({ route }: Replay): string => route.map(code).join(' → ') || 'no screen';
const section = (heading: string, lines: string[]): string[] =>
  lines.length === 0 ? [] : [`## ${heading}`, lines.join('\n')];
const bullet = ({ text }: { text: string }): string => `- ${text}`;

function scenarioLines(change: ScenarioChange): string[] {
  const { before, after, isRerouted } = change;
  return [
    bullet(change),
    ...(isRerouted ? [`  - Before: ${routeOf(before)}`, `  - Now: ${routeOf(after)}`] : []),
    ...(after.failure === undefined ? [] : [`  - Failure: ${code(after.failure.split('\n')[0] ?? '')}`]),
  ];
}

function scenarioSummary({ played, failing, changes }: Review['scenarios']): string {
  if (played === 0) return 'There are no scenarios to replay.';
  const routes = changes.length === 0 ? ', each by the same route as before' : '';
  return `${counted(played, 'scenario')} replayed${routes}: ${played - failing} passed, ${failing} failed.`;
}

function mendParagraphs({ mend }: Review['migrations']): string[] {
  if (!mend) return [];
  const { migration, replaces } = mend;
  const how = replaces
    ? `put this in place of the migration of version ${migration.version}`
    : `set ${code(`"version": ${migration.version}`)} and add this to the list ${code('"migrations"')}`;
  const lines = Object.entries(migration).map(
    ([key, part]) =>
      `  "${key}": ${JSON.stringify(part, null, 1)
        .replace(/\n */g, ' ')
        .replace(/\[ (.*?) \]$/, '[$1]')}`,
  );
  return [
    `To mend it, in \`journey.json\` ${how}. Read it first: \`drop\`, \`askAgain\` and \`"to": null\` give answers up.`,
    `\`\`\`json\n{\n${lines.join(',\n')}\n}\n\`\`\``,
  ];
}

/** Plain text that is also Markdown, for a terminal or a pull request. */
export function reportOf({ changes, scenarios, savedVisits, migrations }: Review): string {
  if (changes.length + scenarios.changes.length + savedVisits.length + migrations.faults.length === 0)
    return 'No changes.\n';
  const risks = savedVisits.length === 0 ? 'no risk' : counted(savedVisits.length, 'risk');
  const total = changes.length === 0 ? 'No changes to the journey itself' : counted(changes.length, 'change');
  const paragraphs = [
    `${total}, ${counted(scenarios.changes.length, 'scenario')} affected, ${risks} to saved visits.`,
    ...TOPICS.flatMap((topic) =>
      section(HEADINGS[topic], changes.filter((change) => change.topic === topic).map(bullet)),
    ),
    ...section(
      'Migrations',
      migrations.told.map((text) => bullet({ text })),
    ),
    '## Scenarios',
    scenarioSummary(scenarios),
    scenarios.changes.flatMap(scenarioLines).join('\n'),
    '## Saved visits',
    savedVisits.map(bullet).join('\n') || 'A visit that is under way carries on where it was, with its answers.',
    ...section(
      'Not safe to release',
      migrations.faults.map((text) => bullet({ text })),
    ),
    ...mendParagraphs(migrations),
  ];
  return `${paragraphs.filter((paragraph) => paragraph !== '').join('\n\n')}\n`;
}

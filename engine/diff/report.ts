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

/** Plain text that is also Markdown, for a terminal or a pull request. */
export function reportOf({ changes, scenarios, savedVisits }: Review): string {
  if (changes.length + scenarios.changes.length + savedVisits.length === 0) return 'No changes.\n';
  const risks = savedVisits.length === 0 ? 'no risk' : counted(savedVisits.length, 'risk');
  const total = changes.length === 0 ? 'No changes to the journey itself' : counted(changes.length, 'change');
  const paragraphs = [
    `${total}, ${counted(scenarios.changes.length, 'scenario')} affected, ${risks} to saved visits.`,
    ...TOPICS.flatMap((topic) =>
      section(HEADINGS[topic], changes.filter((change) => change.topic === topic).map(bullet)),
    ),
    '## Scenarios',
    scenarioSummary(scenarios),
    scenarios.changes.flatMap(scenarioLines).join('\n'),
    '## Saved visits',
    savedVisits.map(bullet).join('\n') || 'A visit that is under way carries on where it was, with its answers.',
  ];
  return `${paragraphs.filter((paragraph) => paragraph !== '').join('\n\n')}\n`;
}

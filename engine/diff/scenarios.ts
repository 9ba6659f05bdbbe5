import { loadScenarios } from '../compiler/source/index.ts';
import { isSame } from '../expression/json.ts';
import { type Play, playsOf } from '../scenario/plays.ts';
import { code, listed, quote, sentence } from './markdown.ts';
import { Pairing } from './match/pairing.ts';
import { type Replay, replay } from './replay.ts';
import type { Version } from './version.ts';

export interface ScenarioChange {
  file: string;
  title: string;
  /** A sentence, in Markdown. */
  text: string;
  /** What became of the scenario's own file. */
  scenario: 'same' | 'edited' | 'added' | 'removed';
  /** Each version is played its own scenario, or else the other's. */
  before: Replay;
  after: Replay;
  isRerouted: boolean;
}

interface Row {
  file: string;
  example: number;
  play: Play;
}

function rowsOf({ files }: Version): Row[] {
  return loadScenarios(files).flatMap(({ file, scenario, findings: [finding] }) => {
    const unread = { title: file, failure: { path: [], message: finding?.message ?? '' } };
    return (scenario ? playsOf(scenario) : [unread]).map((play, example) => ({ file, example, play }));
  });
}

/** What a scenario does, without its names and notes. */
function scriptOf({ play }: Row): unknown {
  if (!('scenario' in play)) return play.failure;
  const { title, description, $schema, steps, ...rest } = play.scenario;
  // The order of one step's answers is part of what it does.
  return {
    ...rest,
    steps: steps.map(({ description, ...step }) => ('answer' in step ? Object.entries(step.answer) : step)),
  };
}

const outcomeOf = ({ failure }: Replay): string => (failure === undefined ? 'passes' : 'fails');

function newsOf({ scenario, before, after, isRerouted }: Omit<ScenarioChange, 'text'>, unedited: Replay): string[] {
  const hasTurned = outcomeOf(before) !== outcomeOf(after);
  if (scenario === 'added')
    return [`is new, and ${outcomeOf(after)}${hasTurned ? ` (it ${outcomeOf(before)} on the old version)` : ''}`];
  if (scenario === 'removed') return [`is removed (it ${outcomeOf(after)} on the new version)`];
  const wasMended = before.failure === undefined && unedited.failure !== undefined && after.failure === undefined;
  return [
    ...(scenario === 'edited' ? [wasMended ? 'is edited (as it was, it would now fail)' : 'is edited'] : []),
    ...(isRerouted ? ['takes another route'] : []),
    ...(hasTurned ? [`now ${outcomeOf(after)}`] : []),
  ];
}

/** Plays every scenario on both versions. `screenNow` keeps a renamed screen from counting as another route. */
export function scenarioChanges(
  older: Version,
  newer: Version,
  screenNow: (id: string) => string,
): { played: number; failing: number; changes: ScenarioChange[] } {
  const pairs = new Pairing(rowsOf(older), rowsOf(newer))
    .byKey((row) => `${row.file} ${JSON.stringify(scriptOf(row))}`)
    .byKey(({ file, example }) => `${file} ${example}`)
    .byKey(({ play }) => play.title)
    .pairs();
  let failing = 0;
  const changes = pairs.flatMap(({ before: was, after: is }): ScenarioChange[] => {
    const { file, play } = is ?? was;
    const scenario = !was ? 'added' : !is ? 'removed' : isSame(scriptOf(was), scriptOf(is)) ? 'same' : 'edited';
    const [before, after] = [replay(older, (was ?? is).play), replay(newer, play)];
    if (is && after.failure !== undefined) failing += 1;
    const isRerouted = !isSame(before.route.map(screenNow), after.route);
    const change = { file, title: play.title, scenario, before, after, isRerouted } as const;
    const news = newsOf(change, was && scenario === 'edited' ? replay(newer, was.play) : after);
    return news.length === 0
      ? []
      : [{ ...change, text: sentence(`${quote(play.title)} (${code(file)}) ${listed(news)}`) }];
  });
  return { played: pairs.filter(({ after }) => after).length, failing, changes };
}

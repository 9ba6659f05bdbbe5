import type { Position } from '../../../engine/compiler/finding.ts';
import { compile, type Compilation, type JourneyFiles } from '../../../engine/compiler/index.ts';
import { loadScenarios } from '../../../engine/compiler/source/index.ts';
import type { ScenarioFile } from '../../../engine/compiler/source/load-scenarios.ts';
import { exploreTo } from '../../../engine/explore/index.ts';
import { playsOf, type ScenarioResult } from '../../../engine/scenario/plays.ts';
import type { Scenario } from '../../../schemas/types.ts';
import { withFunctions } from '../../custom-functions.ts';
import { type Trial, trialOf } from './trial.ts';

const EXPLORING = { seed: 1, limit: 5000, ms: 20_000 };

/** One run of a scenario: a file, or one row of its `examples`. */
export interface Run {
  /** The file's name and the row's number. */
  id: string;
  file: string;
  title: string;
  state: 'waiting' | 'passed' | 'failed';
  /** `step` counts from 0, with the fragments' steps written in. */
  failure?: { message: string; position: Position; step?: number };
}

export interface Progress {
  /** False while the journey has errors, when nothing is run. */
  compiles: boolean;
  runs: Run[];
  /** Once all have run: the screens, dialogs and branches that any of them reached. */
  covered?: { screens: string[]; branches: string[] };
}

/** A scenario that leads to a screen. It has a `run` unless it was found by exploring. */
export interface Way {
  scenario: Scenario;
  run?: Pick<Run, 'id' | 'title'>;
}

interface Entry extends Omit<Run, 'state'> {
  scenario?: Scenario;
  locate: ScenarioFile['locate'];
  /** Differs whenever the scenario does. */
  text: string;
  trial?: Trial;
}

function failureAt(locate: Entry['locate'], failure: ScenarioResult['failure']): Run['failure'] {
  if (!failure) return undefined;
  const [part, step] = failure.path;
  const isInStep = part === 'steps' && typeof step === 'number';
  return { message: failure.message, position: locate(failure.path), ...(isInStep && { step }) };
}

function entriesOf({ file, scenario, findings, locate }: ScenarioFile): Entry[] {
  const fault = findings.find(({ severity }) => severity === 'error');
  if (fault) {
    const { line, column, length, message } = fault;
    const failure = { message, position: { file: fault.file, line, column, length } };
    return [{ id: file, file, title: file, locate, text: '', failure }];
  }
  return (scenario ? playsOf(scenario) : []).map((play, row) => ({
    id: `${file}#${row + 1}`,
    file,
    title: play.title,
    locate,
    text: JSON.stringify(play),
    ...('scenario' in play ? { scenario: play.scenario } : { failure: failureAt(locate, play.failure) }),
  }));
}

function hasFailingReply(scenario: Scenario | undefined): boolean {
  const replies = Object.values(scenario?.replies ?? {}).flat();
  return replies.some(({ fail, status = 200 }) => fail !== undefined || Number(status) >= 400);
}

const isWaiting = ({ scenario, trial }: Entry): boolean => scenario !== undefined && trial === undefined;

/** A journey's scenarios, run a few at a time. A save runs again only what it may have changed. */
export class Suite {
  private buildId: string | undefined;
  private compiled: Compilation = { findings: [] };
  private entries: Entry[] = [];
  private queue: Entry[] = [];
  /** By run: its latest trial, even one on an earlier version, as a hint of where it goes and whether it fails. */
  private readonly hints = new Map<string, Trial>();

  /** `buildId` is the same for two sets of files only if they hold the same journey. */
  load(files: JourneyFiles, root: string, buildId: string): void {
    const isSameJourney = buildId === this.buildId;
    if (!isSameJourney) {
      const { journey, ...rest } = compile(files);
      this.compiled = { ...rest, journey: journey && withFunctions(journey, root) };
    }
    this.buildId = buildId;
    const earlier = new Map(this.entries.map((entry) => [entry.id, entry]));
    this.entries = loadScenarios(files).flatMap(entriesOf);
    const isUnchanged = ({ id, text }: Entry): boolean => earlier.get(id)?.text === text;
    for (const entry of this.entries)
      if (isSameJourney && isUnchanged(entry)) entry.trial = earlier.get(entry.id)?.trial;
    const isUrgent = (entry: Entry): boolean => !isUnchanged(entry) || this.hints.get(entry.id)?.failure !== undefined;
    this.queue = this.entries.toSorted((a, b) => Number(isUrgent(b)) - Number(isUrgent(a)));
  }

  /** Runs scenarios for about this long, and at least one. */
  advance(ms: number): Progress {
    const end = Date.now() + ms;
    for (const entry of this.queue.filter(isWaiting)) {
      this.run(entry);
      if (Date.now() >= end) break;
    }
    const trials = this.entries.flatMap(({ trial }) => trial ?? []);
    const covered = {
      screens: [...new Set(trials.flatMap(({ reached }) => [...reached.keys()]))],
      branches: [...new Set(trials.flatMap(({ branches }) => branches))],
    };
    return {
      compiles: this.compiled.journey !== undefined,
      runs: this.entries.map((entry): Run => {
        const { id, file, title, locate, trial } = entry;
        const failure = entry.failure ?? failureAt(locate, trial?.failure);
        return {
          id,
          file,
          title,
          state: failure ? 'failed' : trial ? 'passed' : 'waiting',
          ...(failure && { failure }),
        };
      }),
      ...(!this.entries.some(isWaiting) && { covered }),
    };
  }

  scenario(id: string): Scenario | undefined {
    return this.entries.find((entry) => entry.id === id)?.scenario;
  }

  /** The likeliest to be typical, of those that have run. Others are run only until one gets there. */
  wayTo(screen: string): Way | undefined {
    const merit = ({ id, scenario, text }: Entry): number => {
      const hint = this.hints.get(id);
      // One that has never run is judged by what it expects.
      if (!hint) return text.includes(`"screen":"${screen}"`) || text.includes(`"dialog":"${screen}"`) ? 0 : -1;
      if (!hint.reached.has(screen)) return -2;
      const virtues = [
        hint.reached.get(screen),
        !hint.failure,
        !hasFailingReply(scenario),
        !scenario?.config && !scenario?.locale,
      ];
      return virtues.reduce((sum, has) => sum * 2 + Number(has), 0) * 1000 + hint.branches.length;
    };
    for (const entry of this.entries.toSorted((a, b) => merit(b) - merit(a))) {
      const { id, title, scenario } = entry;
      if (isWaiting(entry)) this.run(entry);
      if (scenario && entry.trial?.reached.has(screen)) return { scenario, run: { id, title } };
    }
    const { journey, sourceMap } = this.compiled;
    if (!journey || !sourceMap) return undefined;
    const start = Date.now();
    const scenario = exploreTo(journey, sourceMap(), screen, {
      ...EXPLORING,
      scenarios: this.entries.flatMap((entry) => entry.scenario ?? []),
      timeUsed: () => (Date.now() - start) / EXPLORING.ms,
    });
    return scenario && { scenario };
  }

  private run(entry: Entry): void {
    const { journey, checkCondition } = this.compiled;
    if (!journey || !checkCondition || !entry.scenario) return;
    entry.trial = trialOf({ journey, checkCondition }, entry.scenario);
    this.hints.set(entry.id, entry.trial);
  }
}

import type { CompiledJourney } from '../../engine/runtime/index.ts';
import { withExample } from '../../engine/scenario/examples.ts';
import { StepFailure } from '../../engine/scenario/failure.ts';
import { blocksOf, problemsOf } from '../../engine/scenario/page.ts';
import type { Act } from '../../engine/scenario/steps.ts';
import type { Tab } from '../../engine/scenario/tab.ts';
import type { Scenario } from '../../schemas/types.ts';
import type { Setting } from '../../stories/story/book.ts';
import { Replay } from '../../stories/story/replay.ts';

/** What the visitor has in front of them. */
export interface Sight {
  /** The ids of the screen and its expanded sections. */
  open: string[];
  /** Those that lie over them, the topmost last. */
  dialogs: string[];
  /** Of the topmost dialog, or else of the screen. */
  hasErrors: boolean;
}

/** One playing of a scenario, for as far as it can be played. `sights[n]` follows `steps[n]`. */
export interface Take {
  setting: Setting;
  steps: Act[];
  sights: Sight[];
}

export function sightOf({ left, visit: { view } }: Tab): Sight {
  if (left !== null) return { open: [], dialogs: [], hasErrors: false };
  const sections = blocksOf(view, 'in sight', view.screen().blocks).flatMap((block) =>
    block.type === 'section' && block.isExpanded ? [block.step] : [],
  );
  const dialogs = view.dialogs().map(({ id }) => id);
  return { open: [view.screen().id, ...sections], dialogs, hasErrors: problemsOf(view).length > 0 };
}

/** Whether the visitor can act on this screen, section or dialog. */
export function isInFront(id: string, { open, dialogs }: Sight): boolean {
  return dialogs.length === 0 ? open.includes(id) : dialogs.at(-1) === id;
}

/** Gives nothing if a step cannot be played. */
export function unlessFailing<Result>(play: () => Result): Result | undefined {
  try {
    return play();
  } catch (error) {
    if (error instanceof StepFailure) return undefined;
    throw error;
  }
}

/** One take for each row of the scenario's examples. */
export function takesOf(journey: CompiledJourney, scenario: Scenario): Take[] {
  const rows = scenario.examples?.length ? scenario.examples : [{}];
  return rows.flatMap((row) => unlessFailing(() => takeOf(journey, withExample(scenario, row))) ?? []);
}

function takeOf(journey: CompiledJourney, scenario: Scenario): Take {
  const { title, config, locale, referrer, outdatedBrowser, now, replies, steps } = scenario;
  const setting = { title, config, locale, referrer, outdatedBrowser, now, replies };
  const take: Take = { setting, steps: [], sights: [] };
  const replay = new Replay(journey, take.setting);
  const opening = steps[0] && 'open' in steps[0] ? [] : [{ open: '/' }];
  unlessFailing(() => {
    for (const step of [...opening, ...steps]) {
      if ('expect' in step) continue;
      replay.play(step);
      take.steps.push(step);
      take.sights.push(sightOf(replay.tab));
    }
  });
  return take;
}

import type { Scenario } from '../../schemas/types.ts';
import { StepFailure } from '../scenario/failure.ts';
import { runScenario } from '../scenario/index.ts';
import type { Play, Subject } from '../scenario/plays.ts';
import { ScriptedServer } from '../scenario/scripted-server.ts';
import { SimulatedClock } from '../scenario/simulated-clock.ts';
import { act, checkedLocale, startingTime } from '../scenario/steps.ts';
import { Tab } from '../scenario/tab.ts';
import { Visitor } from '../scenario/visitor.ts';

export interface Replay {
  /** The id of each screen that the visitor comes to, and the URL of any site that they leave for. */
  route: string[];
  failure?: string;
}

/** It goes on past an `expect` that fails, for as long as the visitor's steps can be taken. */
function routeOf({ journey }: Subject, scenario: Scenario): string[] {
  const route: string[] = [];
  try {
    const { config, referrer, outdatedBrowser, replies = {} } = scenario;
    const clock = new SimulatedClock(startingTime(scenario));
    const { transport } = new ScriptedServer(replies, clock, journey.program);
    const tab = new Tab(journey, clock, transport, {
      config,
      referrer,
      outdatedBrowser,
      locale: checkedLocale(scenario),
    });
    const visitor = new Visitor(tab);
    const note = (): void => {
      const place = tab.left ?? tab.visit.view.screen().id;
      if (route.at(-1) !== place) route.push(place);
    };
    for (const step of scenario.steps) {
      if (!('open' in step)) note();
      if (!('expect' in step)) act(step, visitor, tab);
      note();
    }
  } catch (error) {
    if (!(error instanceof StepFailure)) throw error;
  }
  return route;
}

export function replay(subject: Subject, play: Play): Replay {
  const [route, { failure } = {}] =
    'scenario' in play ? [routeOf(subject, play.scenario), ...runScenario(subject, play.scenario)] : [[], play];
  return { route, ...(failure && { failure: failure.message }) };
}

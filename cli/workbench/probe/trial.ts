import { Reach } from '../../../engine/coverage/index.ts';
import { branchesTaken } from '../../../engine/explain/branches.ts';
import { createEngine } from '../../../engine/runtime/engine.ts';
import { runScenario, type ScenarioResult, type Subject } from '../../../engine/scenario/run-scenario.ts';
import type { Scenario } from '../../../schemas/types.ts';

/** One playing of a scenario, and what it reached. */
export interface Trial {
  failure: ScenarioResult['failure'];
  /** Screens and dialogs, each with whether a step ever ended there. */
  reached: Map<string, boolean>;
  branches: string[];
}

export function trialOf(subject: Subject, scenario: Scenario): Trial {
  const reach = new Reach();
  const reached = new Map<string, boolean>();
  const submitted = new Set<string>();
  let inFront: string | undefined;
  const [result] = runScenario(subject, scenario, {
    afterStep() {
      if (inFront !== undefined) reached.set(inFront, true);
    },
    createEngine(journey, config) {
      const engine = createEngine(journey, config, {
        decided: (condition, outcome) => reach.note(condition, outcome),
        arrived: (screen) => reached.set(screen, reached.get(screen) ?? false),
      });
      return {
        ...engine,
        transition(before, event) {
          const { state, effects } = engine.transition(before, event);
          inFront = state.dialogs.at(-1) ?? state.screen;
          if (state.submitted !== before.submitted) for (const id of Object.keys(state.submitted)) submitted.add(id);
          return { state, effects };
        },
      };
    },
  });
  const branches = branchesTaken(subject.journey.program, (...outcome) => reach.has(...outcome), submitted);
  return { failure: result?.failure, reached, branches };
}

import type { Path, Position } from '../../../engine/compiler/finding.ts';
import { type Flow, flowOf, layOut, toSvg } from '../../../engine/graph/index.ts';
import type { Scenario } from '../../../schemas/types.ts';
import type { Project } from '../server/project.ts';
import { Refusal } from '../server/refusal.ts';
import { SuiteThread } from './suite-thread.ts';
import type { Progress, Way } from './suite.ts';

/** How long scenarios run before the page hears how far they are, and a save or a click on the map gets its turn. */
const SLICE_MS = 500;

export interface Diagram {
  flow: Flow;
  svg: string;
}

/** The panels' own routes, by name. The page calls one with `ask(name, body)`. */
export type PanelRoutes = {
  diagram: (body: object) => Diagram | null;
  locate: (body: { path: Path }) => Position | null;
  runScenarios: (body: object) => Promise<Progress>;
  scenario: (body: { id: string }) => Promise<Scenario>;
  wayTo: (body: { screen: string }) => Promise<Way>;
};

export function panelRoutes(project: Project): PanelRoutes {
  const suite = new SuiteThread(project);
  return {
    diagram() {
      const build = project.build();
      const flow = build && flowOf(build.journey.program, build.model.journey);
      return flow ? { flow, svg: toSvg(layOut(flow)) } : null;
    },
    locate({ path }) {
      if (!Array.isArray(path)) throw new Refusal('Say which path to find.');
      return project.examine().resolved?.locate(path) ?? null;
    },
    runScenarios: () => suite.ask('advance', SLICE_MS),
    async scenario({ id }) {
      const scenario = await suite.ask('scenario', id);
      if (!scenario) throw new Refusal('That scenario has a fault, or is no longer there.');
      return scenario;
    },
    async wayTo({ screen }) {
      if (project.errors().length > 0) throw new Refusal('The journey has errors to fix first.');
      const { screens = [], dialogs = [] } = project.build()?.journey.program ?? {};
      if (![...screens, ...dialogs].some(({ step }) => step === screen))
        throw new Refusal(`The journey has no screen ${JSON.stringify(screen)}.`);
      const way = await suite.ask('wayTo', screen);
      if (!way) throw new Refusal(`No scenario reaches "${screen}", and exploring found no way there.`);
      return way;
    },
  };
}

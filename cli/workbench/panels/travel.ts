import { playScenario } from '../../../engine/explain/play.ts';
import { worldAt } from '../../../engine/explain/moment.ts';
import { isOpen } from '../../../engine/runtime/model/way.ts';
import type { Scenario } from '../../../schemas/types.ts';
import { ask } from '../page/ask.ts';
import type { PreviewVisit } from '../preview/contract.ts';
import type { Run, Way } from '../probe/suite.ts';
import type { Tools } from './tools.ts';
import { overlaid } from './try/settings.ts';

/** Plays a scenario out of sight and hands its visit to the preview. Says whether it did: it must reach `screen`. */
function takeUp(
  { workbench, trials }: Tools,
  { scenario, run }: Way,
  keepsSettings: boolean,
  screen?: string,
): boolean {
  const visit = workbench.preview.visit.get();
  if (!visit) return false;
  const own = keepsSettings ? trials.settings.get() : {};
  const config = overlaid(scenario.config ?? {}, own);
  const { moments, now } = playScenario(visit.journey, { ...scenario, config: config as Scenario['config'] }, screen);
  const last = moments.at(-1)?.after;
  if (!last || (screen !== undefined && last.screen !== screen && last.dialogs.at(-1) !== screen)) return false;
  const version = { buildId: visit.buildId, journey: visit.journey, config };
  trials.follow(scenario, run, own);
  workbench.preview.restart({ moments: moments.map((moment) => ({ ...moment, run: version })), config, now });
  return true;
}

/** Whether the visit's own answers already lead there. */
function pathWithin(visit: PreviewVisit, screen: string): string | undefined {
  const { state } = visit;
  const world = worldAt(visit, state);
  const [from, to] = [state.screen, screen].map((id) => world.outline.screens.get(id));
  const isFree = !state.frozen && state.dialogs.length === 0 && from?.screen.history !== 'hold';
  return to && isFree && isOpen(world, to) ? to.screen.path : undefined;
}

const repliesNote = ({ replies }: Scenario): string => (replies ? ' Its replies now stand in for the back end.' : '');

export async function goToScreen(tools: Tools, screen: string): Promise<void> {
  const { preview, notify } = tools.workbench;
  const visit = preview.visit.get();
  const path = visit && pathWithin(visit, screen);
  if (path) {
    preview.lookBack(null);
    if (visit.state.screen !== screen) visit.open(path);
    return;
  }
  const way = await ask('wayTo', { screen });
  const keepsSettings = takeUp(tools, way, true, screen);
  if (!keepsSettings && !takeUp(tools, way, false, screen))
    throw new Error(`The way to "${screen}" no longer leads there. Try again.`);
  const how = way.run ? `Followed “${way.run.title}”.` : 'No scenario comes here, so a way was found by exploring.';
  notify(how + repliesNote(way.scenario) + (keepsSettings ? '' : ' Your settings closed that way, and were reset.'));
}

/** Shows a run where it fails, or else at its end, in the preview and in its file. */
export async function openRun(tools: Tools, run: Run): Promise<void> {
  const { open, notify } = tools.workbench;
  const { failure } = run;
  open(failure?.position ?? { file: run.file });
  if (failure && failure.step === undefined) return;
  const scenario = await ask('scenario', { id: run.id });
  const steps = scenario.steps.slice(0, failure?.step);
  if (!takeUp(tools, { scenario: { ...scenario, steps }, run }, false)) return;
  const where = failure?.step === undefined ? 'at the end of the scenario' : `as step ${failure.step + 1} finds it`;
  notify(`The preview is ${where}.${repliesNote(scenario)}`);
}

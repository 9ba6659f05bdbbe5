import { type Played, playScenario } from '../../../engine/explain/play.ts';
import { worldAt } from '../../../engine/explain/moment.ts';
import type { CompiledJourney } from '../../../engine/runtime/index.ts';
import { localesOf } from '../../../engine/runtime/language/language.ts';
import { isOpen } from '../../../engine/runtime/model/way.ts';
import type { Scenario } from '../../../schemas/types.ts';
import { ask } from '../page/ask.ts';
import type { PreviewVisit } from '../preview/contract.ts';
import type { Run, Way } from '../probe/suite.ts';
import type { Tools } from './tools.ts';
import { overlaid } from './try/settings.ts';

/**
 * A translation is switched to afterwards, since a scenario presses buttons by their labels. Any other locale holds for
 * a whole visit, so it is tried first. Nothing if the scenario does not get there.
 */
function playTo(journey: CompiledJourney, scenario: Scenario, screen: string, locale: string): Played | undefined {
  const isTranslation = localesOf(journey.program).includes(locale);
  for (const each of isTranslation ? [scenario] : [{ ...scenario, locale }, scenario]) {
    const played = playScenario(journey, each, screen);
    const last = played.moments.at(-1)?.after;
    if (last?.screen === screen || last?.dialogs.at(-1) === screen) return played;
  }
  return undefined;
}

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
  const { journey, buildId } = visit;
  const settled = { ...scenario, config: config as Scenario['config'] };
  const { locale } = visit.state.visit;
  const played = screen === undefined ? playScenario(journey, settled) : playTo(journey, settled, screen, locale);
  if (!played?.moments.length) return false;
  const moments = played.moments.map((moment) => ({ ...moment, run: { buildId, journey, config } }));
  const switches = screen !== undefined && localesOf(journey.program).includes(locale);
  trials.follow(scenario, run, own);
  workbench.preview.restart({ moments, config, now: played.now, ...(switches && { locale }) });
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
  const isThere = visit && (visit.state.dialogs.at(-1) ?? visit.state.screen) === screen;
  const path = visit && pathWithin(visit, screen);
  if (isThere || path) {
    preview.lookBack(null);
    if (path && !isThere) visit.open(path);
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

import type { ExpectStep, Scenario, ScenarioStep } from '../../schemas/types.ts';
import type { Conduct } from './conduct.ts';
import { show, StepFailure } from './failure.ts';
import type { Gestures } from './gestures.ts';
import { wallTime } from './simulated-clock.ts';
import type { Tab } from './tab.ts';
import type { Visitor } from './visitor.ts';

/** A step that does something, rather than checks. */
export type Act = Exclude<ScenarioStep, ExpectStep>;

/** Fixed, so that a scenario gives the same result on any day. */
const DEFAULT_NOW = '2027-01-15T12:00:00Z';

function millisecondsOf(wait: number | string): number {
  const ms = Number(wait);
  if (!Number.isFinite(ms) || ms < 0)
    throw new StepFailure(`"wait" needs a number of milliseconds, not ${show(wait)}.`);
  return ms;
}

function* plainGestures(step: Act, conduct: Conduct): Gestures {
  if ('wait' in step) {
    yield { type: 'wait', ms: millisecondsOf(step.wait) };
  } else if ('chat' in step) {
    yield { type: 'chat', conversation: step.chat.conversation ?? null };
  } else if ('activity' in step) {
    yield { type: 'activity' };
  } else if ('answer' in step) {
    const answers = Object.entries(step.answer);
    if (answers.length === 0) yield* conduct.leaveField();
    for (const [name, answer] of answers) yield* conduct.answer(name, answer);
  } else {
    yield* conduct.leaveField();
    if ('open' in step) yield { type: 'open', url: step.open };
    else if ('submit' in step) yield* conduct.submit();
    else if ('press' in step) yield* conduct.press(step.press);
    else if ('remove' in step) yield* conduct.remove(step.remove);
    else if ('language' in step) yield* conduct.switchTo(step.language);
    else if ('reload' in step) yield { type: 'reload' };
    else yield { type: 'move', by: 'back' in step ? -1 : 1 };
  }
}

/** If the visitor cannot do what the step says, the failure tells what the screen held. */
export function* gesturesOf(step: Act, conduct: Conduct): Gestures {
  try {
    yield* plainGestures(step, conduct);
  } catch (error) {
    throw error instanceof StepFailure ? conduct.withScreen(error) : error;
  }
}

export function act(step: Act, visitor: Visitor, tab: Tab): void {
  tab.carryOut(gesturesOf(step, visitor.conduct));
}

export function startingTime({ now = DEFAULT_NOW }: Pick<Scenario, 'now'>): number {
  const time = wallTime(now);
  if (time === undefined) throw new StepFailure(`${show(now)} is not a time. Write it like "${DEFAULT_NOW}".`, 'now');
  return time;
}

export function checkedLocale({ locale }: Pick<Scenario, 'locale'>): string | undefined {
  try {
    return Intl.getCanonicalLocales(locale)[0];
  } catch {
    throw new StepFailure(`${show(locale ?? '')} is not a locale. Write it like "en-US" or "de".`, 'locale');
  }
}

import { isSame } from '../../expression/json.ts';
import type { Event } from '../../runtime/events.ts';
import type { State } from '../../runtime/state/state.ts';
import { taskAwaiting } from '../exchanges.ts';
import { isPageLoad, type Moment } from '../moment.ts';

const UNPROMPTED: readonly Event['type'][] = ['reply', 'timer', 'newDay', 'restart', 'uploaded', 'crash'];

/** A scenario's steps bring these about by themselves. */
const IMPLIED: readonly Event['type'][] = ['commit', 'browse', 'reveal', 'activity', 'conversation'];

/** A second click on a busy button does nothing, but in a replay with no delays it would land on the next screen. */
function wasIgnored({ event, before, after, effects }: Moment): boolean {
  if (event.type !== 'submit' && event.type !== 'press') return false;
  const facts = ({ alarms, serial, ...rest }: State): object => rest;
  const didSomething = effects.some(({ type }) => type !== 'timer' && type !== 'cancel');
  return !didSomething && Object.keys(before.tasks).length > 0 && isSame(facts(before), facts(after));
}

/** Whether the visitor did something that takes a step to repeat. */
export function isDeed(moment: Moment): boolean {
  const { event, before, cause } = moment;
  if (event.type === 'language') return before.pageId !== '' && cause !== 'carried';
  return !UNPROMPTED.includes(event.type) && !IMPLIED.includes(event.type) && !wasIgnored(moment);
}

/** What a timer or a reply is for, in terms that hold in a replay too. Nothing for one that no visitor waits on. */
export function purposeOf(state: State, id: number): string | undefined {
  const task = taskAwaiting(state, id);
  if (task?.wait) {
    const call = 'call' in task.wait ? task.wait.call.id : '';
    return [task.kind, task.step, task.key?.split('@')[0], task.wait.for, call].join(' ');
  }
  const alarm = Object.values(state.alarms).find((each) => each.id === id);
  return alarm?.for === 'idle' || alarm?.for === 'expiry' ? `${alarm.for} ${alarm.subject}` : undefined;
}

/** The outside address that the visitor had left for after these moments. */
export function leftAfter(moments: readonly Moment[]): string | null {
  const sinceLoad = moments.slice(Math.max(moments.findLastIndex(isPageLoad), 0));
  const leaving = sinceLoad.flatMap(({ effects }) => effects).findLast((effect) => effect.type === 'leave');
  return leaving && !leaving.url.startsWith('#') ? leaving.url : null;
}

/** For each arrival by the browser's buttons: which of them it was, if its history tells. */
export function movesIn(moments: readonly Moment[]): Map<Moment, 'back' | 'forward'> {
  const moves = new Map<Moment, 'back' | 'forward'>();
  let entries: string[] = [];
  let at = -1;
  const push = (url: string): void => {
    entries = [...entries.slice(0, ++at), url];
  };
  for (const moment of moments) {
    const { event, effects, cause } = moment;
    if (event.type === 'open' && cause !== 'carried' && event.how !== 'reload') {
      const by = event.how === 'history' ? [-1, 1].find((each) => entries[at + each] === event.url) : undefined;
      if (by) moves.set(moment, by < 0 ? 'back' : 'forward');
      if (by) at += by;
      else if (entries[at] === `left ${event.url}`) entries[at] = event.url;
      else if (entries[at] !== event.url) push(event.url);
    }
    for (const effect of effects) {
      if (effect.type === 'leave' && !effect.url.startsWith('#')) push(`left ${effect.url.replace(/^\.?\/?/, '/')}`);
      if (effect.type !== 'navigate') continue;
      if (effect.replace) entries[Math.max(at, 0)] = effect.path;
      else push(effect.path);
    }
  }
  return moves;
}

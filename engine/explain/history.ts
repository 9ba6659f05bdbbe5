import { isObject, type Json } from '../expression/json.ts';
import { dateParts } from '../runtime/fields/dates.ts';
import { isFieldPlace } from '../runtime/model/places.ts';
import { type Exchange, exchangesIn, outcomeInWords, taskAwaiting } from './exchanges.ts';
import { isPageLoad, type Moment, worldAt } from './moment.ts';
import { MASK, type Mask, maskFor, maskText } from './secrets.ts';
import { answerInWords, blockName, quoted, screenName } from './why/names.ts';

/** Something that happened in a visit. `position` is that of its last moment. */
export interface Happening {
  position: number;
  by: 'visitor' | 'server' | 'clock' | 'author';
  /** The screen that it left the visitor on. */
  screen: string;
  /** Worked out on demand: it may take an engine started from scratch. */
  words: () => string;
}

const UNTOLD: readonly string[] = ['activity', 'commit', 'browse', 'reveal'];
const NOT_BY_VISITOR: Partial<Record<string, Happening['by']>> = {
  reply: 'server',
  uploaded: 'server',
  timer: 'clock',
  newDay: 'clock',
};
const PLAIN: Partial<Record<string, string>> = {
  close: 'Closed the dialog',
  go: 'Followed the Back link',
  retry: 'Pressed Try again',
  dismiss: 'Dismissed the error bar',
  restart: 'A new visit began',
  crash: 'The page went wrong',
  chatFound: 'The chat widget appeared',
  conversation: 'A chat began',
};
const VERBS: Partial<Record<string, string>> = {
  addRow: 'Added a row to',
  removeRow: 'Removed a row from',
  press: 'Pressed',
  toggle: 'Pressed the heading',
  change: 'Chose to change',
  attach: 'Chose files for',
  detach: 'Removed a file from',
  uploaded: 'An upload ended for',
};

/** A date as it is written in a scenario, whole or not. */
export function dateText(typed: Json): string {
  const { day, month, year } = dateParts(typed);
  const padded = (part: string): string => part.trim().replace(/^\d$/, '0$&');
  const text = [year.trim(), padded(month), padded(day)].join('-');
  return text === '--' ? '' : text;
}

function blockWords({ event, run, before, after }: Moment, key: string): string {
  const world = worldAt(run, event.type === 'input' || event.type === 'choose' ? after : before);
  const place = world.places.at(key);
  if (!place) return 'Acted on a block that has gone';
  const name = quoted(blockName(world, place));
  if (event.type === 'disclose') return `${event.open ? 'Opened' : 'Closed'} ${name}`;
  if (event.type === 'uploaded' && (event.status < 200 || event.status > 299)) return `An upload failed for ${name}`;
  if (!('value' in event) || !isFieldPlace(place)) return `${VERBS[event.type] ?? 'Used'} ${name}`;
  if (place.block.sensitive) return `Answered ${name}: ${MASK}`;
  const chosen = event.type === 'choose' ? after.entries[place.scope.screen.id]?.[key]?.raw : undefined;
  const value = chosen ?? (place.block.type === 'date' && isObject(event.value) ? dateText(event.value) : event.value);
  return value === '' || value === null ? `Emptied ${name}` : `Answered ${name}: ${answerInWords(world, place, value)}`;
}

function wordsFor(moment: Moment, exchange: Exchange | undefined): string {
  const { event, run, before, cause } = moment;
  if (cause === 'carried') return 'Carried on after a save or a new setting';
  if ('key' in event) return blockWords(moment, event.key);
  switch (event.type) {
    case 'open':
      if (event.how === 'history') return `Went back or forward to ${event.url}`;
      return `${event.how === 'reload' ? 'Reloaded' : 'Opened'} ${event.url}`;
    case 'submit': {
      const world = worldAt(run, before);
      const step = world.outline.steps.get(event.step ?? before.dialogs.at(-1) ?? before.screen);
      const section = step && world.places.ofStep(step);
      return `Submitted ${quoted(section ? blockName(world, section) : step ? screenName(world, step.screen) : '')}`;
    }
    case 'reply':
      return exchange ? `${exchange.request.call}: ${outcomeInWords(exchange)}` : 'A late reply was ignored';
    case 'timer': {
      const wait = taskAwaiting(before, event.timer)?.wait;
      if (wait?.for === 'retry') return `${wait.call.id} was asked again`;
      return wait ? 'A pause ended' : 'The visitor was idle';
    }
    case 'language':
      return `Switched to ${event.locale}`;
    case 'newDay':
      return `The date became ${event.today}`;
    default:
      return PLAIN[event.type] ?? event.type;
  }
}

function isTold(moment: Moment, exchange: Exchange | undefined): boolean {
  const { event, before, after, run } = moment;
  if (UNTOLD.includes(event.type)) return false;
  if (event.type === 'newDay' || event.type === 'language') return before !== after && before.pageId !== '';
  if (event.type === 'reply') {
    const isLog = exchange?.request.call === run.journey.program.logging?.call.id;
    return !isLog || before.screen !== after.screen;
  }
  if (event.type !== 'timer') return true;
  const task = taskAwaiting(before, event.timer);
  const alarm = Object.values(before.alarms).find(({ id }) => id === event.timer);
  return task ? task.kind !== 'search' : alarm?.for === 'idle';
}

const known = new WeakMap<Moment, string>();

/** Oldest first. Key presses in one field are one happening, and log entries and ticks are none. */
export function happeningsIn(moments: readonly Moment[]): Happening[] {
  const replies = new Map(exchangesIn(moments).flatMap((each) => (each.outcome ? [[each.endedAt, each]] : [])));
  const happenings: Happening[] = [];
  let mask: Mask | undefined;
  let typingIn: string | undefined;
  for (const [position, moment] of moments.entries()) {
    const { event, after, cause } = moment;
    const exchange = replies.get(position);
    if (event.type === 'commit' || isPageLoad(moment)) typingIn = undefined;
    if (!isTold(moment, exchange)) continue;
    const key = event.type === 'input' ? event.key : undefined;
    if (key !== undefined && key === typingIn) happenings.pop();
    typingIn = key !== undefined && isTypedInto(moment, key) ? key : undefined;
    const words = (): string => {
      const text = known.get(moment) ?? maskText((mask ??= maskFor(moments)), wordsFor(moment, exchange));
      known.set(moment, text);
      return text;
    };
    happenings.push({
      position,
      by: cause === 'carried' ? 'author' : (NOT_BY_VISITOR[event.type] ?? 'visitor'),
      screen: after.screen,
      words,
    });
  }
  return happenings;
}

export function isTypedInto({ run, after }: Moment, key: string): boolean {
  const type = worldAt(run, after).places.at(key)?.block.type ?? '';
  return ['text', 'textarea', 'email', 'phone', 'number', 'date', 'lookup'].includes(type);
}

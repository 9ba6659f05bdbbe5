import type { Reply, Scenario } from '../../schemas/types.ts';
import type { Event } from '../runtime/events.ts';
import { BLANK_STATE, type State } from '../runtime/state/state.ts';
import type { Conduct } from '../scenario/conduct.ts';
import type { Act } from '../scenario/steps.ts';

export const NOON = '12:00:00';

export interface Setting {
  referrer: string;
  locale: string;
  today: string;
  /** When it begins on that day, if not at noon. */
  time?: string;
  outdatedBrowser?: boolean;
  config?: Scenario['config'];
}

/** A visit so far. It is never changed, so any number of visits can go on from it. */
export interface Moment {
  setting: Setting;
  state: State;
  left: string | null;
  /** The milliseconds that have passed since it began. */
  elapsed: number;
  /** In the order in which they fall due, `ms` from now. */
  timers: readonly { id: number; ms: number; event: Event }[];
  /** Each with the screen that it was taken on. */
  steps: readonly { step: Act; screen: string }[];
  requests: readonly { call: string; screen: string; reply: Reply }[];
  conduct?: Conduct;
}

export const startOf = ({ today, time = NOON }: Setting): string => `${today}T${time}Z`;

export function beginning(setting: Setting): Moment {
  return { setting, state: BLANK_STATE, left: null, elapsed: 0, timers: [], steps: [], requests: [] };
}

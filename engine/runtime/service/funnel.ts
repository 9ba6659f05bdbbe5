/** A page reports to the funnel only if it has a `<meta>` of this name whose content is `on`. */
export const FUNNEL_META = 'journey-funnel';

/**
 * `screen` is an id, or a dialog's for an error. A visit stands in one place at a time: it has `ended` at the latest
 * ending that it reached, or else it has `stopped` where it is. So those two are also taken back, with a count of -1.
 */
export type FunnelEvent =
  /** `view` is every arrival. The others happen once in a visit. */
  | { type: 'started' | 'reached' | 'completed' | 'view'; screen: string }
  | { type: 'stopped' | 'ended'; screen: string; count: 1 | -1 }
  /** Once in a visit. `to` is a screen, or what `leftBy` gives. */
  | { type: 'moved'; screen: string; to: string }
  /** `error` is every time that one appears, and `erred` the first in a visit. `field` is a name without rows. */
  | { type: 'error' | 'erred'; screen: string; field: string }
  /** From arriving to moving on, while the page could be seen. */
  | { type: 'time'; screen: string; seconds: number };

/** In place of a screen: row `row` of `next` took the visitor to another site. */
export const leftBy = (row: number): string => `leave:${row}`;

/** The body of `POST funnel`. It holds nothing that tells one visit from another. */
export interface FunnelBatch {
  /** The journey's version when the visit began, and how long ago that was. A visit counts towards that day. */
  version: number;
  ageSeconds: number;
  events: FunnelEvent[];
}

export const MOST_FUNNEL_EVENTS = 100;

/** A field's name without rows, from its id or from a key of the view. */
export const funnelField = (key: string): string => key.replace(/[~@].*/s, '');

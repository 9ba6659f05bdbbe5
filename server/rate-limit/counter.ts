const MINUTE_MS = 60_000;
const MOST_KEYS = 100_000;
const MOST_SHARED_AT_ONCE = 5000;

/** Adds to the counts that all copies share, and gives each key's total for that minute. */
export type Share = (minute: number, added: ReadonlyMap<string, number>) => Promise<ReadonlyMap<string, number>>;

export interface Counter {
  /** Counts a request and gives 0, or else gives the seconds until one would be let in. */
  take: (key: string) => number;
  /** Passes on the counts that matter, and learns the other copies'. What fails is kept for the next time. */
  share: (share: Share) => Promise<void>;
}

interface Count {
  total: number;
  unshared: number;
}

/** A sliding minute: this minute's count, and as much of the last one's as still lies within 60 seconds. */
export function createCounter(limit: number, now: () => Date): Counter {
  // An ordinary visitor never gets this far, and so costs the database nothing.
  const worthSharing = Math.ceil(limit / 50);
  let minute = 0;
  let current = new Map<string, Count>();
  let previous = new Map<string, Count>();

  /** Gives the part of the minute that has passed. */
  function keepUp(): number {
    const minutes = now().getTime() / MINUTE_MS;
    if (Math.floor(minutes) !== minute) {
      previous = Math.floor(minutes) === minute + 1 ? current : new Map<string, Count>();
      current = new Map();
      minute = Math.floor(minutes);
    }
    return minutes - minute;
  }

  return {
    take(key) {
      const passed = keepUp();
      const count = current.get(key) ?? { total: 0, unshared: 0 };
      const before = previous.get(key)?.total ?? 0;
      const room = limit - 1 - count.total;
      if (before * (1 - passed) > room) {
        const opensAt = room >= 0 ? 1 - room / before : 2 - (limit - 1) / count.total;
        return Math.max(1, Math.ceil((opensAt - passed) * 60));
      }
      count.total += 1;
      count.unshared += 1;
      if (current.size < MOST_KEYS) current.set(key, count);
      return 0;
    },

    async share(share) {
      keepUp();
      const due = [...current].filter(([, { unshared }]) => unshared >= worthSharing).slice(0, MOST_SHARED_AT_ONCE);
      if (due.length === 0) return;
      const added = new Map(due.map(([key, { unshared }]) => [key, unshared]));
      const totals = await share(minute, added);
      for (const [key, count] of due) {
        count.unshared -= added.get(key) ?? 0;
        count.total = Math.max(count.total, (totals.get(key) ?? 0) + count.unshared);
      }
    },
  };
}

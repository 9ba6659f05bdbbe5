/** A set of visitors, as a decision diagram over conditions that are taken to be independent. */
export type Crowd = boolean | Fork;

interface Fork {
  id: number;
  /** The condition's number. Those further down have higher ones. */
  rank: number;
  yes: Crowd;
  no: Crowd;
}

const keyOf = (crowd: Crowd): string => String(typeof crowd === 'boolean' ? crowd : crowd.id);
const rankOf = (crowd: Crowd): number => (typeof crowd === 'boolean' ? Infinity : crowd.rank);

/** Makes each set once, so that a set is empty exactly when it is `false`. */
export class Crowds {
  private readonly ranks = new Map<string, number>();
  private readonly forks = new Map<string, Fork>();
  private readonly choices = new Map<string, Crowd>();

  /** Those for whom the condition of this name holds. */
  where(name: string): Crowd {
    const rank = this.ranks.get(name) ?? this.ranks.size;
    this.ranks.set(name, rank);
    return this.fork(rank, true, false);
  }

  /** Those of `yes` who are in `test`, and those of `no` who are not. */
  choose(test: Crowd, yes: Crowd, no: Crowd): Crowd {
    if (typeof test === 'boolean') return test ? yes : no;
    if (yes === no) return yes;
    const key = [test, yes, no].map(keyOf).join();
    const known = this.choices.get(key);
    if (known !== undefined) return known;
    const rank = Math.min(test.rank, rankOf(yes), rankOf(no));
    const half = (side: 'yes' | 'no'): Crowd => {
      const of = (crowd: Crowd): Crowd => (typeof crowd !== 'boolean' && crowd.rank === rank ? crowd[side] : crowd);
      return this.choose(of(test), of(yes), of(no));
    };
    const chosen = this.fork(rank, half('yes'), half('no'));
    this.choices.set(key, chosen);
    return chosen;
  }

  all(...crowds: Crowd[]): Crowd {
    return crowds.reduce((a, b) => this.choose(a, b, false), true);
  }

  any(...crowds: Crowd[]): Crowd {
    return crowds.reduce((a, b) => this.choose(a, true, b), false);
  }

  without(crowd: Crowd, others: Crowd): Crowd {
    return this.choose(others, false, crowd);
  }

  private fork(rank: number, yes: Crowd, no: Crowd): Crowd {
    if (yes === no) return yes;
    const key = [rank, keyOf(yes), keyOf(no)].join();
    const fork = this.forks.get(key) ?? { id: this.forks.size, rank, yes, no };
    this.forks.set(key, fork);
    return fork;
  }
}

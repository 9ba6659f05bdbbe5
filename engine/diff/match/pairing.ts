/** One thing in two versions. A side is missing for what is added or removed. */
export type Pair<Thing> =
  { before: Thing; after: Thing } | { before: Thing; after?: undefined } | { before?: undefined; after: Thing };

/** Comparing each with each is left out beyond this, and the rest count as removed and added. */
const MAX_COMPARISONS = 250_000;

/** Finds each thing's counterpart in another version, in rounds from the surest sign to the least sure. */
export class Pairing<Thing> {
  readonly afterOf = new Map<Thing, Thing>();
  readonly beforeOf = new Map<Thing, Thing>();
  private readonly before: readonly Thing[];
  private readonly after: readonly Thing[];

  constructor(before: readonly Thing[], after: readonly Thing[]) {
    this.before = before;
    this.after = after;
  }

  /** Pairs, in order, those that have the same key. */
  byKey(keyOf: (thing: Thing) => string | undefined): this {
    const [before, after] = this.unpaired();
    const waiting = new Map<string | undefined, Thing[]>();
    for (const thing of before.reverse()) {
      const key = keyOf(thing);
      if (key !== undefined && !waiting.get(key)?.push(thing)) waiting.set(key, [thing]);
    }
    for (const thing of after) {
      const earlier = waiting.get(keyOf(thing))?.pop();
      if (earlier !== undefined) this.join(earlier, thing);
    }
    return this;
  }

  /** Pairs the most alike first, and none whose score is 0. */
  byScore(scoreOf: (before: Thing, after: Thing) => number): this {
    const [before, after] = this.unpaired();
    if (before.length * after.length > MAX_COMPARISONS) return this;
    const scored = before.flatMap((a) => after.map((b) => ({ a, b, score: scoreOf(a, b) })));
    for (const { a, b } of scored.filter(({ score }) => score > 0).sort((x, y) => y.score - x.score)) {
      if (!this.afterOf.has(a) && !this.beforeOf.has(b)) this.join(a, b);
    }
    return this;
  }

  /** In the new order, with what is removed after whatever it used to follow. */
  pairs(): Pair<Thing>[] {
    const removedAfter = new Map<Thing | undefined, Pair<Thing>[]>();
    let kept: Thing | undefined;
    for (const before of this.before) {
      if (this.afterOf.has(before)) kept = before;
      else if (!removedAfter.get(kept)?.push({ before })) removedAfter.set(kept, [{ before }]);
    }
    const rest = this.after.flatMap((after): Pair<Thing>[] => {
      const before = this.beforeOf.get(after);
      return before === undefined ? [{ after }] : [{ before, after }, ...(removedAfter.get(before) ?? [])];
    });
    return [...(removedAfter.get(undefined) ?? []), ...rest];
  }

  /** Only these things, and the pairs that they make among themselves. */
  among(keepsBefore: (thing: Thing) => boolean, keepsAfter: (thing: Thing) => boolean): Pairing<Thing> {
    const pairing = new Pairing(this.before.filter(keepsBefore), this.after.filter(keepsAfter));
    for (const [before, after] of this.afterOf)
      if (keepsBefore(before) && keepsAfter(after)) pairing.join(before, after);
    return pairing;
  }

  /** The fewest of these new things that must have moved, for the others to be in their old order. */
  moved(among: readonly Thing[], positionOf: (before: Thing) => number): Set<Thing> {
    interface Run {
      thing: Thing;
      position: number;
      previous: Run | undefined;
    }
    const moved = new Set<Thing>();
    const runs: Run[] = [];
    for (const thing of among) {
      const before = this.beforeOf.get(thing);
      if (before === undefined) continue;
      moved.add(thing);
      const position = positionOf(before);
      const length = runs.findLastIndex((run) => run.position < position) + 1;
      runs[length] = { thing, position, previous: runs[length - 1] };
    }
    for (let run = runs.at(-1); run; run = run.previous) moved.delete(run.thing);
    return moved;
  }

  private unpaired(): [Thing[], Thing[]] {
    return [
      this.before.filter((thing) => !this.afterOf.has(thing)),
      this.after.filter((thing) => !this.beforeOf.has(thing)),
    ];
  }

  private join(before: Thing, after: Thing): void {
    this.afterOf.set(before, after);
    this.beforeOf.set(after, before);
  }
}

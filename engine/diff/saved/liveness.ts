import type { Expr } from '../../expression/ast.ts';
import type { Field } from '../../runtime/program/blocks.ts';
import { isField } from '../../runtime/program/outline.ts';
import type { BlockItem } from '../inventory/blocks.ts';
import { answerOf } from '../inventory/fields.ts';
import type { Comparison } from '../match/compare.ts';
import { isIdle } from './answers.ts';
import { callsIn } from './calls.ts';
import { type Crowd, Crowds } from './crowds.ts';
import { readsOf } from './meaning.ts';
import { Traffic } from './traffic.ts';

const overlaps = (a: string, b: string): boolean => `${a}.`.startsWith(`${b}.`) || `${b}.`.startsWith(`${a}.`);

/** What an answer follows, besides what the visitor entered. */
function sourcesOf(field: Field): Expr[] {
  const offers = 'options' in field && field.type !== 'lookup' ? field.options : [];
  return [field.mirrors ?? field.default, ...offers.flatMap(({ from, when }) => [from, when])].flatMap(
    (expr) => expr ?? [],
  );
}

/**
 * Follows the same visitors through both versions, to find whose answers and results start or stop counting. It errs
 * towards "some do". Screens go by their new ids.
 */
export class Liveness {
  private readonly crowds = new Crowds();
  /** By what an expression would read, such as `answers.name`: for whom that may be different now. */
  private readonly upsets = new Map<string, Crowd>();
  private readonly comparison: Comparison;
  private readonly old: Traffic;
  private now: Traffic;

  /** `unsettled` names the answers that may read differently for anyone. */
  constructor(comparison: Comparison, unsettled: Set<string>) {
    const { before, after, screenNow } = comparison;
    const { crowds } = this;
    this.comparison = comparison;
    for (const name of unsettled) this.upsets.set(`answers.${name}`, true);

    const starts = [...new Set(before.program.start.map(({ go }) => go))];
    const startingAt = (isIt: (start: string) => boolean): Crowd =>
      starts.reduceRight<Crowd>(
        (rest, start, at) =>
          crowds.choose(at === starts.length - 1 || crowds.where(`start ${start}`), isIt(start), rest),
        false,
      );
    const startNow = (start: string): string | undefined =>
      after.program.start.some(({ go }) => go === start) ? start : after.program.start.at(-1)?.go;
    const trafficNow = (): Traffic =>
      new Traffic({
        crowds,
        program: after.program,
        idOf: (step) => step,
        starting: (id) => startingAt((start) => startNow(start) === id),
        upset: (expr) => this.upsetIn(expr),
      });
    this.old = new Traffic({
      crowds,
      program: before.program,
      idOf: screenNow,
      starting: (id) => startingAt((start) => start === id),
      upset: () => false,
    });
    this.now = trafficNow();
    this.follow();
    // A condition can read a question further down its screen, or on a side trip, which the first pass met too late.
    this.now = trafficNow();
    this.follow();
  }

  /** Whether some who could open the screen `from` will not be able to open `to`. */
  loses(from: string, to: string): boolean {
    return this.crowds.without(this.old.admitted(from), this.now.admitted(to)) !== false;
  }

  /** Whether some who passed the screen `to`, and still do, never came to `from`. */
  bypassed(from: string, to: string): boolean {
    return this.crowds.without(this.staying(to), this.old.reaching(from)) !== false;
  }

  /** Whether `read`, such as `answers.name`, may differ for some who come to this screen in both versions. */
  differsAt(screen: string, read: string): boolean {
    return this.crowds.all(this.staying(screen), this.upsetOf(read)) !== false;
  }

  private staying(screen: string): Crowd {
    return this.crowds.all(this.old.admitted(screen), this.now.admitted(screen));
  }

  private upsetOf(read: string): Crowd {
    return this.crowds.any(...[...this.upsets].flatMap(([name, crowd]) => (overlaps(name, read) ? [crowd] : [])));
  }

  private upsetIn(expr: Expr): Crowd {
    return this.crowds.any(...readsOf(expr, this.comparison.after.program).map((read) => this.upsetOf(read)));
  }

  private note(read: string, crowd: Crowd): void {
    if (crowd !== false) this.upsets.set(read, this.crowds.any(this.upsets.get(read) ?? false, crowd));
  }

  /** For whom something stops counting or, unless it would be empty anyway, starts to. */
  private shifted(
    screens: [was: string, is: string],
    blocks?: [was: BlockItem, is: BlockItem],
    isEmpty = false,
  ): Crowd {
    const { crowds, old, now } = this;
    // A name reads any open screen, but `answers` as a whole holds only those on the way.
    const shifts = (['reaching', 'admitted'] as const).map((way) => {
      const was = crowds.all(old[way](screens[0]), !blocks || old.seeing(blocks[0]));
      const is = crowds.all(now[way](screens[1]), !blocks || now.seeing(blocks[1]));
      return crowds.any(crowds.without(was, is), !isEmpty && crowds.without(is, was));
    });
    return crowds.any(...shifts);
  }

  private follow(): void {
    const { after, blocks, screenNow } = this.comparison;
    for (const { step, submit } of after.program.screens) {
      const passing = this.shifted([step, step]);
      for (const { id } of callsIn(submit)) this.note(`results.${id}`, passing);
      for (const is of after.blocks.filter(({ screen }) => screen === step)) {
        const { block } = is;
        const was = blocks.beforeOf.get(is);
        if (!was) continue;
        const shifted = (isEmpty: boolean): Crowd => this.shifted([screenNow(was.screen), step], [was, is], isEmpty);
        if (block.type === 'section')
          for (const { id } of callsIn(block.submit)) this.note(`results.${id}`, shifted(false));
        if (!isField(block)) continue;
        const followed = this.crowds.any(...sourcesOf(block).map((expr) => this.upsetIn(expr)));
        const shown = this.crowds.all(this.now.admitted(step), this.now.seeing(is), followed);
        this.note(`answers.${answerOf(block)}`, this.crowds.any(shifted(isIdle(block)), shown));
      }
    }
  }
}

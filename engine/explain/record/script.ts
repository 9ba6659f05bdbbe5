import type { Expectation, ScenarioStep } from '../../../schemas/types.ts';
import type { Act } from '../../scenario/steps.ts';
import type { Player } from '../play.ts';
import { disclosure, ending, labelsOf, movement, type Whereabouts, whereaboutsOf } from './expectations.ts';

/** An empty answer leaves a lookup, which it would no longer do as part of another. */
function canJoin(first: object, second: object): boolean {
  const names = Object.keys(second);
  return Object.keys(first).length > 0 && names.length > 0 && !names.some((name) => name in first);
}

/** A scenario's steps as they are written: each is played at once, and joined to the one before where it can be. */
export class Script {
  readonly steps: ScenarioStep[] = [];
  private readonly player: Player;
  private told: Whereabouts | undefined;
  private hasTried = false;
  /** The questions on show when the present run of answers began. */
  private asked: string[] | undefined;

  constructor(player: Player) {
    this.player = player;
  }

  take(step: Act): void {
    const { tab } = this.player;
    if (!('wait' in step) && this.steps.length > 0) this.expect(this.news(!('answer' in step)));
    if ('answer' in step && tab.left === null) this.asked ??= labelsOf(tab.view);
    this.player.play(step);
    this.hasTried ||= 'submit' in step || 'press' in step;
    const last = this.steps.at(-1);
    if (last && 'wait' in last && 'wait' in step) last.wait = Number(last.wait) + Number(step.wait);
    else if (last && 'answer' in last && 'answer' in step && canJoin(last.answer, step.answer))
      last.answer = { ...last.answer, ...step.answer };
    else this.steps.push({ ...step });
  }

  end(): void {
    const [news, last] = [this.news(true), ending(this.player.tab, this.player.moments)];
    const shows = [...new Set([...(last.shows ?? []), ...(news.shows ?? [])])];
    this.expect({ ...(last.screen && { screen: last.screen }), ...news, ...last, ...(shows.length > 0 && { shows }) });
  }

  private news(hasAnswered: boolean): Expectation {
    const { tab } = this.player;
    const moved = movement(tab, this.told, this.hasTried);
    const hasMoved = 'screen' in moved || 'dialog' in moved || 'left' in moved;
    const { asked } = this;
    this.told = whereaboutsOf(tab.view);
    this.hasTried = false;
    if (hasAnswered || hasMoved) this.asked = undefined;
    return asked && hasAnswered && !hasMoved ? { ...disclosure(tab.view, asked), ...moved } : moved;
  }

  private expect(expectation: Expectation): void {
    if (Object.keys(expectation).length > 0) this.steps.push({ expect: expectation });
  }
}

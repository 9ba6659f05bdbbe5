import type { Reply, ScenarioStep } from '../../../schemas/types.ts';
import { asWritten } from '../../explore/plan.ts';
import type { Json } from '../../expression/json.ts';
import type { CompiledJourney, FieldView } from '../../runtime/index.ts';
import { StepFailure } from '../../scenario/failure.ts';
import { fieldsOf } from '../../scenario/page.ts';
import { taskAwaiting } from '../exchanges.ts';
import { isTypedInto } from '../history.ts';
import { isPageLoad, type Moment, worldAt } from '../moment.ts';
import { Player, type Setting } from '../play.ts';
import { isDeed, leftAfter, movesIn, purposeOf } from './deeds.ts';
import { Echo, type Pace } from './echo.ts';
import { Script } from './script.ts';
import { StandIns } from './stand-ins.ts';
import { answerFor, choiceFor, fieldOf, stepFor } from './steps.ts';

/** One attempt to write a visit down, which plays each step on the journey as it goes. */
export class Take {
  readonly player: Player;
  /** Whether the replay was ever on another screen or dialog than the visitor. */
  hasStrayed = false;
  /** How many of the visit's moments it has got through. */
  covered = 0;
  private readonly script: Script;
  private readonly standIns: StandIns;
  private readonly moments: readonly Moment[];
  private readonly pace: Pace;
  private readonly deeds: number[];
  private readonly echo: Echo;
  private typedUpTo = -1;

  constructor(journey: CompiledJourney, setting: Setting, moments: readonly Moment[], pace: Pace) {
    this.moments = moments;
    this.pace = pace;
    this.player = new Player(journey, setting, (request, done) => this.echo.serve(this.player.clock, request, done));
    this.script = new Script(this.player);
    this.standIns = new StandIns(moments);
    const counts = (moment: Moment): boolean =>
      moment.cause === 'carried' ? pace !== 'brisk' && moment.event.type === 'open' : isDeed(moment);
    this.deeds = moments.flatMap((moment, position) => (counts(moment) ? [position] : []));
    this.echo = new Echo(journey.program, { moments, pace, deeds: this.deeds, standIns: this.standIns });
  }

  /** Gives the reason if it has to stop short. */
  run(): string | undefined {
    const moves = movesIn(this.moments);
    try {
      for (const [index, position] of this.deeds.entries()) {
        const to = this.deeds[index + 1] ?? this.moments.length;
        const moment = this.moments[position];
        if (!moment || this.isOvertaken(position, to)) continue;
        this.catchUp(moment);
        this.echo.stretch = { from: this.covered, to };
        if (position > this.typedUpTo) this.repeat(this.wholeOf(moment, index), position, moves.get(moment));
        for (const each of this.moments.slice(position + 1, to)) this.follow(each);
        const [real, replayed] = [this.moments[to - 1]?.after, this.player.moments.at(-1)?.after];
        this.hasStrayed ||= real?.screen !== replayed?.screen || real?.dialogs.at(-1) !== replayed?.dialogs.at(-1);
        this.covered = to;
      }
    } catch (error) {
      if (!(error instanceof StepFailure)) throw error;
      return error.message.split('\n')[0];
    }
    this.script.end();
    return undefined;
  }

  get steps(): ScenarioStep[] {
    return this.script.steps.map((step) => ('expect' in step ? this.standIns.cleaned(step) : step));
  }

  get replies(): Record<string, Reply[]> {
    return this.echo.replies;
  }

  /** Whether the next deed makes this one needless: another edit of the field, or an answer in the row just added. */
  private isOvertaken(position: number, to: number): boolean {
    const [moment, next] = [this.moments[position], this.moments[to]];
    if (!moment || !next || !('key' in moment.event) || next.event.type !== 'input') return false;
    const { type, key } = moment.event;
    if (type === 'addRow' && this.pace === 'brisk') {
      const repeat = fieldOf(moment, 'before');
      return (
        repeat?.type === 'repeat' && !!fieldOf(next, 'before')?.name.startsWith(`${repeat.name}.${repeat.rows.length}.`)
      );
    }
    if (moment.event.type !== 'input' || next.event.key !== key) return false;
    const between = this.moments.slice(position + 1, to);
    if (between.length > 0 && fieldOf(moment, 'before')?.sensitive)
      this.standIns.forget(moment.event.value, moment.after.visit.locale);
    const dividesTyping = ({ event, before }: Moment): boolean => {
      if (event.type !== 'reply' && event.type !== 'timer') return event.type === 'commit';
      const kind = taskAwaiting(before, event.type === 'reply' ? event.request : event.timer)?.kind;
      return kind !== undefined && kind !== 'background' && (kind !== 'search' || this.pace === 'exact');
    };
    return this.pace === 'brisk' || (isTypedInto(moment, key) && !between.some(dividesTyping));
  }

  /**
   * Typing that a reply came in the middle of is given whole at its start, because each `answer` leaves its field and
   * so runs `onChange`. Only an exact take of a field without one keeps the pieces.
   */
  private wholeOf(moment: Moment, index: number): Moment {
    const { event, run, after } = moment;
    if (event.type !== 'input' || !isTypedInto(moment, event.key)) return moment;
    const block = worldAt(run, after).places.fieldAt(event.key)?.block;
    if (block?.type === 'lookup' || (this.pace === 'exact' && !block?.onChange)) return moment;
    let whole = moment;
    for (let at = (this.deeds[index] ?? 0) + 1, next = this.moments[at]; next; next = this.moments[++at]) {
      const isMore = next.event.type === 'input' && next.event.key === event.key;
      if (isMore) [whole, this.typedUpTo] = [next, at];
      else if (next.event.type === 'commit' || this.deeds.includes(at)) break;
    }
    return whole;
  }

  private repeat(moment: Moment, position: number, move: 'back' | 'forward' | undefined): void {
    const { event, cause, effects } = moment;
    const { script, player } = this;
    if (event.type === 'open') {
      // The journey itself led to one of its own pages, and the replay has followed.
      const wasLed =
        isPageLoad(moment) && leftAfter(this.moments.slice(0, position)) !== null && player.tab.left === null;
      if (move) script.take(move === 'back' ? { back: true } : { forward: true });
      else if (position > 0 && (cause === 'carried' || event.how === 'reload')) script.take({ reload: true });
      else if (!wasLed) script.take({ open: event.url });
    } else if (event.type === 'chatFound') {
      this.meetChat(position);
    } else if (['input', 'choose', 'attach', 'detach'].includes(event.type)) {
      const field = fieldOf(moment, 'before');
      if (field) script.take({ answer: { [field.name]: asWritten(this.answerTo(field, moment)) } });
    } else {
      const step = effects.length + Number(moment.before !== moment.after) > 0 && stepFor(moment, player.tab.view);
      if (step) script.take(step);
    }
  }

  private answerTo(field: FieldView, moment: Moment): Json {
    const { event } = moment;
    const { tab, moments } = this.player;
    if (event.type === 'choose') {
      const now = fieldsOf(tab.view).find(({ name }) => name === field.name);
      const task = Object.values(moments.at(-1)?.after.tasks ?? {}).find(
        ({ kind, key }) => kind === 'search' && key === now?.key,
      );
      // The visitor chose from the list for an earlier part of the text, which the replay never typed.
      if (task?.wait && 'id' in task.wait && now?.type === 'lookup' && now.options.length === 0)
        this.waitFor(task.wait.id);
      return choiceFor(field, event.value, tab.view);
    }
    if (event.type !== 'input') {
      const after = fieldOf(moment, 'after');
      return after?.type === 'file' ? after.files.map(({ name, size }) => ({ name, size })) : [];
    }
    const answer = answerFor(field, event.value);
    const last = moments.at(-1);
    return field.sensitive && field.type !== 'botCheck' && last
      ? this.standIns.choose(field.name, answer, moment, last)
      : answer;
  }

  private meetChat(position: number): void {
    const watch = this.moments.flatMap(({ effects }) => effects).find((effect) => effect.type === 'watchChat');
    const hasChat = this.player.moments.at(-1)?.after.page.hasChat;
    const begun = this.moments.slice(position).find(({ event }) => event.type === 'conversation')?.event;
    if (!watch || hasChat) return;
    this.script.take({ chat: begun?.type === 'conversation' ? { conversation: begun.id } : {} });
    this.script.take({ wait: watch.everyMs + (begun ? watch.readAfterMs : 0) });
  }

  /** Lets the replay's clock run to whatever stands for a timer or a reply that the visitor saw. */
  private follow(moment: Moment): void {
    const { event, before } = moment;
    if (event.type === 'activity' && this.pace === 'exact') {
      this.catchUp(moment);
      this.script.take({ activity: true });
    }
    if (event.type === 'commit' && this.pace !== 'brisk') this.leaveLookup(moment, event.key);
    if (event.type !== 'timer' && event.type !== 'reply') return;
    const purpose = purposeOf(before, event.type === 'timer' ? event.timer : event.request);
    const state = this.player.moments.at(-1)?.after;
    if (purpose === undefined || !state) return;
    if (this.pace === 'exact') return this.catchUp(moment);
    const ids = [...Object.values(state.tasks).map(({ wait }) => wait), ...Object.values(state.alarms)].flatMap(
      (each) => (each && 'id' in each && each.id !== null ? [each.id] : []),
    );
    const id = ids.find((each) => purposeOf(state, each) === purpose);
    if (id !== undefined) this.waitFor(id);
  }

  /** The next step leaves it anyway, but too late if leaving does something that the visitor waited for. */
  private leaveLookup(moment: Moment, key: string): void {
    const block = worldAt(moment.run, moment.before).places.fieldAt(key)?.block;
    if (block?.type !== 'lookup' || !(block.onChange ?? block.autoSelect)) return;
    if (this.player.visitor.conduct.openLookup === undefined) return;
    this.catchUp(moment);
    this.script.take({ answer: {} });
  }

  private waitFor(id: number): void {
    for (const { event, effects } of this.player.moments.toReversed()) {
      for (const effect of effects) {
        if ((effect.type !== 'timer' && effect.type !== 'request') || effect.id !== id) continue;
        const ms =
          effect.type === 'timer' ? effect.ms : Math.min(this.echo.delays.get(effect.request) ?? 0, effect.timeoutMs);
        return this.wait((event.at ?? 0) + ms - this.player.clock.now());
      }
    }
  }

  private catchUp({ event }: Moment): void {
    const [real, replayed] = [this.moments[0]?.event.at, this.player.moments[0]?.event.at];
    if (this.pace === 'exact' && real !== undefined && replayed !== undefined)
      this.wait((event.at ?? real) - real - (this.player.clock.now() - replayed));
  }

  private wait(ms: number): void {
    if (ms > 0 && this.player.tab.left === null) this.script.take({ wait: Math.ceil(ms) });
  }
}

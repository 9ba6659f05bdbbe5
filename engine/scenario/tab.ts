import {
  type ChatWidget,
  type CompiledJourney,
  type PageEffect,
  type Ports,
  startVisit,
  type Visit,
  type View,
  type VisitOptions,
  type VisitorEvent,
} from '../runtime/index.ts';
import { normalPath } from '../runtime/program/outline.ts';
import { ownPage, SITE } from './addresses.ts';
import { hasLeft, noPageToGoTo } from './failure.ts';
import type { Gesture, Gestures, Sight } from './gestures.ts';
import type { SimulatedClock } from './simulated-clock.ts';

interface HistoryEntry {
  url: string;
  /** Which page load made it. Moving between the entries of one load does not load the page again. */
  load: number;
  /** For a page outside the journey, its URL. */
  left?: string;
}

const NOT_LOADED = -1;

/** A browser tab with no screen: its history, its storage, and the visit that its page is running. */
export class Tab implements Sight {
  /** The outside URL that the visitor has left for. */
  left: string | null = null;
  /** The URL that the visitor last followed without leaving the journey: to one of its pages, or in a new tab. */
  followed: string | null = null;
  /** The key of the block that the page has put the focus on since the visitor last acted. */
  focused: string | null = null;
  saved: string | null = null;
  readonly effects: PageEffect[] = [];
  private running: Visit | undefined;
  private widget: ChatWidget | null = null;
  private history: HistoryEntry[] = [];
  private position = -1;
  private loads = 0;
  private ids = 0;
  private readonly journey: CompiledJourney;
  private readonly clock: SimulatedClock;
  private readonly ports: Ports;
  private readonly options: Omit<VisitOptions, 'url'>;

  constructor(
    journey: CompiledJourney,
    clock: SimulatedClock,
    transport: Ports['transport'],
    options: Omit<VisitOptions, 'url'>,
  ) {
    this.journey = journey;
    this.clock = clock;
    this.options = options;
    this.ports = {
      transport,
      clock,
      storage: { read: () => this.saved, write: (saved) => (this.saved = saved) },
      chat: () => this.widget,
      newId: () => `visit-${++this.ids}`,
      perform: (effect) => this.perform(effect),
    };
  }

  /** The start page is opened if no other has been. */
  get visit(): Visit {
    return this.running ?? this.open('/');
  }

  get view(): View {
    return this.visit.view;
  }

  get url(): string {
    return this.history[this.position]?.url ?? '/';
  }

  open(url: string): Visit {
    if (!this.running || this.left !== null || url !== this.url) this.push({ url, load: NOT_LOADED });
    return this.arrive('load');
  }

  reload(): void {
    this.requireOnSite();
    if (this.running) this.arrive('reload');
    else this.open('/');
  }

  /** The browser's Back (-1) and Forward (1). */
  move(by: -1 | 1): void {
    const from = this.history[this.position];
    const to = this.history[this.position + by];
    if (!to) throw noPageToGoTo(by);
    this.position += by;
    if (to.left !== undefined) {
      this.depart(to.left);
    } else if (to.load !== from?.load) {
      this.arrive('history');
    } else if (to.url !== from.url) {
      this.visit.open(to.url);
      this.clock.advance(0);
    }
  }

  carryOut(gestures: Gestures): void {
    for (const gesture of gestures) this.make(gesture);
  }

  /** Sends an event, and lets whatever takes no time happen. */
  send(event: VisitorEvent): void {
    this.requireOnSite();
    this.visit.send(event);
    this.clock.advance(0);
  }

  wait(ms: number): void {
    if (!this.running) this.open('/');
    this.clock.advance(ms);
    this.visit.checkDate();
  }

  leave(url: string): void {
    if (url.startsWith('#')) return this.push({ url: this.url, load: this.loads });
    const page = ownPage(this.journey.program, url);
    this.push(page === undefined ? { url: this.url, load: NOT_LOADED, left: url } : { url: page, load: NOT_LOADED });
    this.depart(url);
    if (page === undefined) return;
    // The page that is being left has first to finish the event in hand.
    this.clock.after(0, () => {
      this.load('load');
      this.followed = url;
    });
  }

  private follow({ url, newTab }: Extract<Gesture, { type: 'follow' }>): void {
    if (newTab) this.followed = url;
    else this.leave(url);
    this.clock.advance(0);
  }

  private make(gesture: Gesture): void {
    if (!['wait', 'commit', 'activity', 'chat'].includes(gesture.type)) this.focused = null;
    if (gesture.type === 'open') this.open(gesture.url);
    else if (gesture.type === 'reload') this.reload();
    else if (gesture.type === 'move') this.move(gesture.by);
    else if (gesture.type === 'wait') this.wait(gesture.ms);
    else if (gesture.type === 'follow') this.follow(gesture);
    else if (gesture.type === 'chat')
      this.widget = { open: () => undefined, conversationId: () => gesture.conversation };
    else if (gesture.type === 'go' && this.cameFromScreenBefore()) this.move(-1);
    else this.send(gesture);
  }

  /** If so, the Back link does as the browser's Back. */
  private cameFromScreenBefore(): boolean {
    const [previous, current] = [this.history[this.position - 1], this.history[this.position]];
    const { back } = this.view.screen();
    if (!previous || !back || this.left !== null || previous.load !== current?.load) return false;
    return normalPath(previous.url.replace(/[?#].*/s, '')) === normalPath(back.path);
  }

  private depart(url: string): void {
    this.left = url;
    this.running?.close();
  }

  private requireOnSite(): void {
    if (this.left !== null) throw hasLeft(this.left);
  }

  private arrive(how: VisitOptions['how']): Visit {
    this.load(how);
    this.clock.advance(0);
    return this.visit;
  }

  private load(how: VisitOptions['how']): void {
    this.running?.close();
    this.running = undefined;
    this.left = this.followed = null;
    this.loads += 1;
    const earlier = this.history[this.position]?.load;
    this.history = this.history.map((entry) =>
      entry.load === earlier && entry.left === undefined ? { ...entry, load: this.loads } : entry,
    );
    const seen = this.effects.length;
    this.running = startVisit(this.journey, this.ports, { site: SITE, ...this.options, url: this.url, how });
    if (this.effects.slice(seen).some((effect) => effect.type === 'leave' && !effect.url.startsWith('#')))
      this.running.close();
  }

  private push(entry: HistoryEntry): void {
    this.history = [...this.history.slice(0, this.position + 1), entry];
    this.position += 1;
  }

  private perform(effect: PageEffect): void {
    this.effects.push(effect);
    if (effect.type === 'leave') this.leave(effect.url);
    if (effect.type === 'focus') this.focused = typeof effect.target === 'object' ? effect.target.key : null;
    if (effect.type !== 'navigate') return;
    const entry = { url: effect.path, load: this.loads };
    if (effect.replace) this.history[this.position] = entry;
    else this.push(entry);
  }
}

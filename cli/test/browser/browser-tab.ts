import type { Page } from 'playwright-core';
import type { Program, View } from '../../../engine/runtime/index.ts';
import { ownPage } from '../../../engine/scenario/addresses.ts';
import { hasLeft, neverAtRest, noPageToGoTo, StepFailure } from '../../../engine/scenario/failure.ts';
import type { Gesture, Sight } from '../../../engine/scenario/gestures.ts';
import { makeGesture } from './controls.ts';
import type { Network } from './network.ts';
import type { Report, Setting, Widget } from './page/protocol.ts';
import type { Surroundings } from './surroundings.ts';

/** More than any one step means to load. */
const MAX_LOADS = 20;

interface TabOptions extends Pick<Setting, 'referrer' | 'outdatedBrowser'> {
  program: Program;
  page: Page;
  origin: string;
  locale: string;
  network: Network;
  surroundings: Surroundings;
  /** Called whenever the page has come to rest, for however short a time. */
  onRest: () => Promise<void>;
}

/** A real tab on the journey's site. Each gesture ends only when the page has nothing more to do at this instant. */
export class BrowserTab implements Sight {
  left: string | null = null;
  followed: string | null = null;
  readonly logged: string[] = [];
  readonly view: View = {
    language: () => this.report.language,
    screen: () => this.report.screen,
    shell: () => this.report.shell,
    dialogs: () => this.report.dialogs,
    block: (key) => this.report.blocks.find((block) => block.key === key) ?? null,
    problems: () => this.report.problems,
    notice: () => this.report.notice,
    isLoading: () => this.report.isLoading,
  };
  private widget: Widget = null;
  private latest: Report | undefined;
  /** The page that the visitor has left stays until they move again, so that it can still be asked about. */
  private departure: (() => Promise<unknown>) | undefined;
  private readonly options: TabOptions;

  constructor(options: TabOptions) {
    this.options = options;
  }

  get isOpen(): boolean {
    return this.latest !== undefined;
  }

  async make(gesture: Gesture): Promise<void> {
    const { page, network, surroundings } = this.options;
    if (gesture.type === 'open') return this.open(gesture.url);
    if (gesture.type === 'move') return this.move(gesture.by);
    if (gesture.type === 'wait') {
      await surroundings.advance(gesture.ms, () => this.catchUp().then(this.options.onRest));
      await page.evaluate(() => journeyProbe.checkDate());
      return this.settle();
    }
    if (gesture.type === 'chat') {
      this.widget = { conversation: gesture.conversation };
      return page.evaluate((widget) => journeyProbe.setWidget(widget), this.widget);
    }
    if (this.left !== null) throw hasLeft(this.left);
    if (gesture.type === 'reload') return this.arrive(() => page.reload());
    if (gesture.type === 'activity') await page.evaluate(() => journeyProbe.showActivity());
    else
      await makeGesture(
        { page, view: this.view, idPrefix: this.report.idPrefix, locale: this.report.locale, network },
        gesture,
      );
    if (gesture.type === 'follow' && gesture.newTab) this.followed = gesture.url;
    await this.settle();
  }

  private get report(): Report {
    if (!this.latest) throw new Error('No page is open.');
    return this.latest;
  }

  private async open(url: string): Promise<void> {
    const { page, origin } = this.options;
    await this.depart();
    // An address that differs only in its #fragment loads nothing by itself.
    await this.arrive(async () => (await page.goto(`${origin}/${url.replace(/^\//, '')}`)) ?? page.reload());
  }

  private async move(by: -1 | 1): Promise<void> {
    const { page, network } = this.options;
    await this.depart();
    const address = await page.evaluate(
      (step) => navigation.entries()[(navigation.currentEntry?.index ?? NaN) + step]?.url,
      by,
    );
    if (!address) throw noPageToGoTo(by);
    const go = (): Promise<unknown> => (by === 1 ? page.goForward() : page.goBack());
    this.left = network.standsFor(address);
    if (this.left === null) return this.arrive(go);
    this.departure = go;
    await page.evaluate(() => journeyProbe.close());
    await this.settle();
  }

  private async depart(): Promise<void> {
    await this.departure?.();
    this.departure = undefined;
  }

  private async arrive(navigate: () => Promise<unknown>): Promise<void> {
    await this.load(navigate);
    await this.settle();
  }

  private async load(navigate: () => Promise<unknown>): Promise<void> {
    const { page, locale, referrer, outdatedBrowser, surroundings } = this.options;
    await navigate();
    const carried = { now: surroundings.clock.now(), widget: this.widget, visitIds: this.latest?.visitIds ?? 0 };
    const setting = { locale, referrer, outdatedBrowser, ...carried };
    const isNew = await page.evaluate((it) => ('journeyProbe' in globalThis ? journeyProbe.start(it) : null), setting);
    if (isNew === null) throw new StepFailure(`${new URL(page.url()).pathname} is not a page of the journey.`);
    if (isNew) {
      surroundings.forgetPage();
      this.followed = null;
    }
    this.left = null;
  }

  private async settle(): Promise<void> {
    await this.catchUp();
    await this.options.surroundings.advance(0, () => this.catchUp());
    await this.options.onRest();
  }

  private async catchUp(loads = 0): Promise<void> {
    const { page, origin, program, network, surroundings } = this.options;
    this.latest = JSON.parse(await page.evaluate(() => journeyProbe.report())) as Report;
    let address: string | undefined;
    for (const ask of this.latest.asks) {
      if (ask.type === 'leave') address = ask.url;
      else if (ask.type === 'log') this.logged.push(ask.event);
      else await surroundings.take(ask);
    }
    if (address === undefined) return;
    const url = address.startsWith(`${origin}/`) ? address.slice(origin.length) : address;
    const own = ownPage(program, url);
    if (own === undefined) {
      this.left = url;
      this.departure = () => page.goto(network.standInFor(url));
      return;
    }
    if (loads === MAX_LOADS) throw neverAtRest();
    await this.load(() => page.goto(origin + own));
    this.followed = url;
    await this.catchUp(loads + 1);
  }
}

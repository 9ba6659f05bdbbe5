import type { Page } from 'playwright-core';
import type { View } from '../../../engine/runtime/index.ts';
import { hasLeft, noPageToGoTo, StepFailure } from '../../../engine/scenario/failure.ts';
import type { Gesture, Sight } from '../../../engine/scenario/gestures.ts';
import { makeGesture } from './controls.ts';
import type { Network } from './network.ts';
import type { Report, Setting } from './page/protocol.ts';
import type { Surroundings } from './surroundings.ts';

interface TabOptions extends Pick<Setting, 'referrer'> {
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
  readonly view: View = {
    screen: () => this.report.screen,
    block: (key) => this.report.blocks.find((block) => block.key === key) ?? null,
    problems: () => this.report.problems,
    notice: () => this.report.notice,
    isLoading: () => this.report.isLoading,
  };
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
    const { page, locale, surroundings } = this.options;
    if (gesture.type === 'open') return this.open(gesture.url);
    if (gesture.type === 'move') return this.move(gesture.by);
    if (gesture.type === 'wait') {
      await surroundings.advance(gesture.ms, () => this.catchUp().then(this.options.onRest));
      await page.evaluate(() => journeyProbe.checkDate());
      return this.settle();
    }
    if (this.left !== null) throw hasLeft(this.left);
    if (gesture.type === 'reload') return this.arrive(() => page.reload());
    await makeGesture({ page, view: this.view, idPrefix: this.report.idPrefix, locale }, gesture);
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
    const { page, locale, referrer, surroundings } = this.options;
    await navigate();
    const setting = { locale, referrer, today: surroundings.clock.today(), visitIds: this.latest?.visitIds ?? 0 };
    const isNew = await page.evaluate((it) => ('journeyProbe' in globalThis ? journeyProbe.start(it) : null), setting);
    if (isNew === null) throw new StepFailure(`${new URL(page.url()).pathname} is not a page of the journey.`);
    if (isNew) surroundings.forgetPage();
    this.left = null;
    await this.settle();
  }

  private async settle(): Promise<void> {
    await this.catchUp();
    await this.options.surroundings.advance(0, () => this.catchUp());
    await this.options.onRest();
  }

  private async catchUp(): Promise<void> {
    const { page, origin, network, surroundings } = this.options;
    this.latest = JSON.parse(await page.evaluate(() => journeyProbe.report())) as Report;
    for (const ask of this.latest.asks) {
      if (ask.type !== 'leave') {
        await surroundings.take(ask);
        continue;
      }
      const url = ask.url.startsWith(`${origin}/`) ? ask.url.slice(origin.length) : ask.url;
      this.left = url;
      this.departure = () => page.goto(network.standInFor(url));
    }
  }
}

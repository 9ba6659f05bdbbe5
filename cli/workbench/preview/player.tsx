import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, type Root } from 'react-dom/client';
import type { Engine } from '../../../engine/runtime/engine.ts';
import type { JsonObject, Visit } from '../../../engine/runtime/index.ts';
import type { State } from '../../../engine/runtime/state/state.ts';
import { sendFileTo } from '../../../renderer/blocks/file/send-file.ts';
import type { How } from '../../../renderer/browser/arrival.ts';
import { type BrowserVisit, startBrowserVisit } from '../../../renderer/browser/browser-visit.ts';
import { Boundary } from '../../../renderer/page/failure.tsx';
import { Journey } from '../../../renderer/page/journey.tsx';
import { PREVIEW } from '../addresses.ts';
import type { Renames } from '../edits/rename/migration.ts';
import { carried, unfinished, uploadEndings } from './carry.ts';
import type { Beginning, Moment, Run } from './contract.ts';
import { History } from './history.ts';
import { loadJourney, reloadTheme } from './load-journey.ts';
import { frozenAt } from './looking-back.ts';
import { highlight, watchPointer } from './pointing.ts';
import type { Player, Stage } from './stage.ts';
import { type Entrance, watchedVisit } from './watched-visit.ts';

const SITE = `${location.origin}${PREVIEW}/`;
const sendFile = sendFileTo(SITE);
const NO_STORAGE = { read: () => null, write: () => undefined, clear: () => undefined };

const pathOf = ({ journey }: Run, { screen }: State): string =>
  journey.program.screens.find(({ step }) => step === screen)?.path ?? '/';

/** Runs the real journey in the preview's frame, and takes its visit from one build to the next. */
export class FramePlayer implements Player {
  private readonly stage: Stage;
  private readonly element: HTMLElement;
  private readonly root: Root;
  private readonly history: History;
  private beginning: Beginning = {};
  private config: JsonObject = {};
  private run: Run | undefined;
  private live: { browser: BrowserVisit; visit: Visit; engine: Engine } | undefined;
  private drawn: BrowserVisit | undefined;
  private state: State | undefined;
  private moments: Moment[] = [];
  private chosen: readonly string[] = [];
  private ahead = 0;
  private draws = 0;
  private isNewsDue = false;

  constructor(stage: Stage, element: HTMLElement) {
    this.stage = stage;
    this.element = element;
    this.root = createRoot(element);
    this.history = new History(stage.onAddress);
    watchPointer(stage, () => this.drawn?.view);
    addEventListener('keydown', stage.onKey);
    addEventListener('click', (event) => {
      const link = event.target instanceof Element ? event.target.closest('a') : null;
      if (!link || event.defaultPrevented || link.target === '_blank' || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.leave(link.href);
    });
  }

  async load(renames?: Renames): Promise<void> {
    const loaded = await loadJourney();
    if (loaded.buildId === this.run?.buildId) return;
    if (this.run) reloadTheme(loaded.buildId);
    this.carryTo({ ...loaded, config: this.config }, renames);
  }

  setConfig(config: JsonObject): void {
    this.config = config;
    if (this.run) this.carryTo({ ...this.run, config });
  }

  restart(beginning: Beginning): void {
    const { url = '/', moments = [], config = this.config, now, locale } = beginning;
    this.beginning = beginning;
    this.config = config;
    if (!this.run) return;
    this.run = { ...this.run, config };
    this.ahead = now === undefined ? 0 : now - Date.now();
    const endings = uploadEndings(moments, this.moments);
    this.moments = [...moments];
    const last = moments.at(-1);
    this.state = last?.after;
    const paths = moments.map(({ run, after }) => pathOf(run, after));
    this.history.reset(last ? paths.filter((path, index) => path !== paths[index - 1]) : [url]);
    if (!last) this.start({}, 'load');
    else if (last.run.buildId !== this.run.buildId) this.carryTo(this.run, undefined, last.run);
    else this.start({ state: last.after, resumed: { state: last.after, effects: unfinished(moments) } }, 'reload');
    for (const ending of endings) this.live?.visit.send(ending);
    if (last && locale !== undefined && locale !== last.after.visit.locale)
      this.live?.visit.send({ type: 'language', locale });
    scrollTo(0, 0);
  }

  lookBack(moment: Moment | null): void {
    if (this.live) this.draw(moment ? frozenAt(moment, this.live.browser) : this.live.browser);
    this.element.toggleAttribute('data-workbench-past', moment !== null);
  }

  visit(url: string): void {
    this.history.go(url.replace(/#.*/, ''), false);
    this.loadPage('load');
  }

  travel(delta: 1 | -1): void {
    this.history.travel(delta);
  }

  highlight(blockIds: readonly string[]): void {
    this.chosen = blockIds;
    highlight(blockIds, { scroll: true });
  }

  private carryTo(run: Run, renames?: Renames, from = this.run): void {
    const old = this.state;
    this.run = run;
    if (!from || !old) return this.restart(this.beginning);
    const state = carried(old, from, run, renames);
    this.history.go(pathOf(run, state) + this.history.url().replace(/^[^?]*/, ''), true);
    const { scrollY } = window;
    this.start({ state, carriedFrom: old }, 'reload');
    scrollTo(0, scrollY);
  }

  /** An address within the journey is a page load, as it is for a visitor. No other is opened. */
  private leave(url: string): void {
    const { href } = new URL(url, SITE);
    if (!href.startsWith(SITE) || href.startsWith(`${SITE}assets/`)) return this.stage.onLeave(href);
    this.visit(href.slice(SITE.length - 1));
  }

  private loadPage(how: How): void {
    const { live, state } = this;
    if (live && state) this.start({ state: live.engine.restore(live.engine.save(state)) }, how);
    scrollTo(0, 0);
  }

  private start(entrance: Entrance, how: How): void {
    const { run, stage, element } = this;
    if (!run) return;
    this.live?.browser.close();
    this.live = undefined;
    let started: { visit: Visit; engine: Engine } | undefined;
    try {
      const browser = startBrowserVisit(run.journey, {
        navigation: this.history,
        storage: NO_STORAGE,
        config: run.config,
        element,
        how,
        site: SITE,
        locale: this.state?.visit.locale ?? this.beginning.locale,
        sendFile: (...upload) => stage.courier()?.(...upload, sendFile) ?? sendFile(...upload),
        run: watchedVisit({
          run,
          entrance,
          stage,
          referrer: this.beginning.referrer ?? '',
          ahead: this.ahead,
          onMoment: (moment) => {
            this.moments.push(moment);
            this.state = moment.after;
            this.tellSoon();
          },
          onStart: (visit, engine) => (started = { visit, engine }),
          onLeave: (url) => setTimeout(() => this.leave(url)),
          onReload: () => setTimeout(() => this.loadPage('reload')),
        }),
      });
      this.live = started && { ...started, browser };
      this.lookBack(null);
      this.tellSoon();
    } catch (error) {
      this.crash(error);
    }
  }

  private draw(visit: BrowserVisit): void {
    this.drawn = visit;
    this.draws += 1;
    const page: ReactNode = (
      <Boundary key={this.draws} fallback={() => null} onError={(error) => this.crash(error)}>
        <Journey visit={visit} />
      </Boundary>
    );
    flushSync(() => this.root.render(page));
    highlight(this.chosen, { scroll: false });
  }

  private crash(error: unknown): void {
    console.error(error);
    this.stage.onCrash(error instanceof Error ? error.message : String(error));
  }

  /** Once the engine has come to rest, so that a listener may read it and send to it. */
  private tellSoon(): void {
    if (this.isNewsDue) return;
    this.isNewsDue = true;
    queueMicrotask(() => {
      this.isNewsDue = false;
      const { run, live, state } = this;
      if (!run || !live || !state) return;
      const { view, send } = live.visit;
      const { locale, direction } = view.language();
      Object.assign(document.documentElement, { lang: locale, dir: direction });
      const open = (url: string): void => {
        this.history.go(url, false);
        live.visit.open(url);
      };
      this.stage.onVisit({ ...run, engine: live.engine, state, view, send, open, moments: [...this.moments] });
      requestAnimationFrame(() => highlight(this.chosen, { scroll: false }));
    });
  }
}

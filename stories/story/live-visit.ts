import type { CompiledJourney } from '../../engine/runtime/index.ts';
import type { Act } from '../../engine/scenario/steps.ts';
import type { BrowserVisit } from '../../renderer/browser/browser-visit.ts';
import { DrawnEffects } from '../../renderer/browser/drawn-effects.ts';
import { holdCommits } from '../../renderer/browser/hold-commits.ts';
import type { Setting } from './book.ts';
import { Replay } from './replay.ts';

const TICK_MS = 20;

interface Listeners {
  onNoReply: (reason: string) => void;
  onLeave: (url: string) => void;
}

/** Replays the steps, then hands the visit to whoever is looking: its clock goes on from there in real time. */
export function startLiveVisit(
  journey: CompiledJourney,
  setting: Setting,
  steps: readonly Act[],
  { onNoReply, onLeave }: Listeners,
): BrowserVisit {
  const replay = new Replay(journey, setting).playAll(steps);
  replay.onNoReply = onNoReply;
  const { tab, clock } = replay;
  const { visit } = tab;
  const effects = new DrawnEffects();
  const closing = new AbortController();
  // The replay's own effects would take the focus from the list of stories, or print.
  let performed = tab.effects.length;
  let lastTick = performance.now();

  function catchUp(): void {
    const now = performance.now();
    const elapsed = now - lastTick;
    lastTick = now;
    clock.advance(elapsed);
    const fresh = tab.effects.slice(performed);
    performed += fresh.length;
    for (const effect of fresh) {
      if (effect.type === 'focus' || effect.type === 'print') effects.add(effect);
      else if (effect.type === 'leave') onLeave(effect.url);
    }
  }
  const ticking = setInterval(catchUp, TICK_MS);

  return {
    program: journey.program,
    view: visit.view,
    send: holdCommits((event) => {
      visit.send(event);
      catchUp();
    }, closing.signal),
    subscribe: visit.subscribe,
    // The address bar is Storybook's.
    navigation: { url: () => tab.url, href: (path) => `#${path}`, goBackTo: () => false },
    effects,
    close() {
      clearInterval(ticking);
      closing.abort();
      visit.close();
    },
  };
}

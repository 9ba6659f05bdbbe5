import type { CompiledJourney, HttpRequest } from '../../engine/runtime/index.ts';
import type { Act } from '../../engine/scenario/steps.ts';
import { pretendToSend } from '../../renderer/blocks/file/pretend-to-send.ts';
import { Uploads } from '../../renderer/blocks/file/uploads.ts';
import { watchActivity } from '../../renderer/browser/activity.ts';
import type { BrowserVisit } from '../../renderer/browser/browser-visit.ts';
import { DrawnEffects } from '../../renderer/browser/drawn-effects.ts';
import { holdCommits } from '../../renderer/browser/hold-commits.ts';
import type { Setting } from './book.ts';
import { Replay } from './replay.ts';

const TICK_MS = 20;

interface Listeners {
  onNoReply: (reason: string) => void;
  onLeave: (url: string) => void;
  /** Gets every request so far, the replay's included, whenever there are more. */
  onRequests: (requests: HttpRequest[]) => void;
}

/** Replays the steps, then hands the visit to whoever is looking: its clock goes on from there in real time. */
export function startLiveVisit(
  journey: CompiledJourney,
  setting: Setting,
  steps: readonly Act[],
  { onNoReply, onLeave, onRequests }: Listeners,
): BrowserVisit {
  const replay = new Replay(journey, setting).playAll(steps);
  replay.onNoReply = onNoReply;
  const { tab, clock, server } = replay;
  const { visit } = tab;
  const effects = new DrawnEffects();
  const closing = new AbortController();
  // The replay's own effects would take the focus from the list of stories, or print.
  let performed = tab.effects.length;
  let listed = 0;
  let lastTick = performance.now();

  function catchUp(): void {
    const now = performance.now();
    const elapsed = now - lastTick;
    lastTick = now;
    clock.advance(elapsed);
    if (server.requests.length > listed) onRequests([...server.requests]);
    listed = server.requests.length;
    const fresh = tab.effects.slice(performed);
    performed += fresh.length;
    for (const effect of fresh) {
      if (effect.type === 'focus' || effect.type === 'print') effects.add(effect);
      else if (effect.type === 'leave') onLeave(effect.url);
    }
  }
  const ticking = setInterval(catchUp, TICK_MS);
  if (journey.program.shell?.idle.length) watchActivity(() => visit.send({ type: 'activity' }), closing.signal);

  const send = holdCommits((event) => {
    visit.send(event);
    catchUp();
  }, closing.signal);

  return {
    program: journey.program,
    view: visit.view,
    send,
    uploads: new Uploads({ view: visit.view, send }, pretendToSend, closing.signal),
    subscribe: visit.subscribe,
    watch: visit.watch,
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

import type { Expr } from '../../../../engine/expression/ast.ts';
import { print } from '../../../../engine/expression/evaluate/index.ts';
import { startVisit, type CompiledJourney, type Visit } from '../../../../engine/runtime/index.ts';
import { SITE } from '../../../../engine/scenario/addresses.ts';
import { blocksOf, pageKeys } from '../../../../engine/scenario/page.ts';
import { startSite as startRealSite } from '../../../../renderer/site/start-site.tsx';
import { HeldPorts } from './held-ports.ts';
import type { Report, Setting } from './protocol.ts';
import { idPrefix, readPage } from './read-page.ts';

/** The entry of a test build, and of no other: the real site, which waits for the runner and answers its questions. */
export function startSite(journey: CompiledJourney): void {
  const ports = new HeldPorts();
  const traversal = watchTraversals();
  let running: Visit | undefined;

  function visit(): Visit {
    if (!running) throw new Error('The journey did not start.');
    return running;
  }

  async function start({ now, widget, visitIds, ...visitor }: Setting): Promise<boolean> {
    if (running) return false;
    Object.assign(ports, { now, widget, visitIds });
    await new Promise<void>((drawn, fail) => {
      // React reports here, too, a journey that could not be drawn.
      const { error } = console;
      console.error = (...details: unknown[]) => {
        error(...details);
        fail(new Error(String(details[0])));
      };
      startRealSite(journey, (_, real, options) => {
        const started = startVisit(journey, ports.over(real), { ...options, ...visitor, site: SITE });
        running = started;
        // The mouse's own signs of life come at times that differ from run to run.
        const send: Visit['send'] = (event) => (event.type === 'activity' ? undefined : started.send(event));
        // React subscribes once it has drawn.
        return { ...started, send, subscribe: (listener) => (drawn(), started.subscribe(listener)) };
      }).catch(fail);
    });
    return true;
  }

  async function report(): Promise<string> {
    await traversal();
    // After the page's own pending timers, such as the one that follows a click.
    await new Promise((resolve) => setTimeout(resolve));
    const { view } = visit();
    return JSON.stringify({
      asks: ports.asks.splice(0),
      visitIds: ports.visitIds,
      idPrefix: idPrefix(),
      language: view.language(),
      locale: print(visit().evaluate({ op: 'read', from: 'visit', path: ['locale'] })),
      screen: view.screen(),
      shell: view.shell(),
      dialogs: view.dialogs(),
      blocks: blocksOf(view, 'shown', [...pageKeys(view), ...view.dialogs().flatMap(({ blocks }) => blocks)]),
      problems: view.problems(),
      notice: view.notice(),
      isLoading: view.isLoading(),
    } satisfies Report);
  }

  navigation.addEventListener('navigate', (event) => {
    const { destination, navigationType } = event;
    if (destination.sameDocument || navigationType === 'traverse' || navigationType === 'reload') return;
    event.preventDefault();
    ports.asks.push({ type: 'leave', url: destination.url });
    running?.close();
  });
  globalThis.print = () => undefined;
  globalThis.journeyProbe = {
    start,
    report,
    read: () => JSON.stringify(readPage(visit().view)),
    evaluate: (expr) => JSON.stringify(visit().evaluate(JSON.parse(expr) as Expr)),
    setTime: (now) => (ports.now = now),
    setWidget: (widget) => (ports.widget = widget),
    showActivity: () => visit().send({ type: 'activity' }),
    answer: (request, outcome) => ports.answers.get(request)?.(outcome),
    checkDate: () => visit().checkDate(),
    fire: (timer) => ports.timers.get(timer)?.(),
    ended: async (request) => ports.requests.get(request),
    close: () => visit().close(),
  };
}

/** The Back link asks the browser to go back, which it does later. Gives a way to wait for that. */
function watchTraversals(): () => Promise<unknown> {
  let arrival: Promise<unknown> = Promise.resolve();
  const go = history.go.bind(history);
  history.go = (delta) => {
    arrival = new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
    go(delta);
  };
  return () => arrival;
}

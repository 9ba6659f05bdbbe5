import { watchChat } from './chat.ts';
import { createEngine } from './engine.ts';
import type { Arrival, Effect, Event, HttpOutcome } from './events.ts';
import { arrivalLanguage } from './language/arrival.ts';
import type { Cancel, Ports, Visit, VisitOptions } from './ports.ts';
import type { CompiledJourney } from './program/program.ts';
import { quietly } from './quietly.ts';
import { Watchers } from './state/watchers.ts';

/** Typing is saved after a pause, because saving reads the whole visit. */
const SAVE_DELAY_MS = 300;
/** Typing that never pauses is saved after this many delays. */
const MOST_SAVE_DELAYS = 5;

/** Runs a journey: feeds the engine its events one at a time, and carries out the effects through the ports. */
export function startVisit(journey: CompiledJourney, ports: Ports, options: VisitOptions): Visit {
  const { clock, storage } = ports;
  const engine = (options.createEngine ?? createEngine)(journey, options.config);
  const listeners = new Set<() => void>();
  const underWay = new Map<number, Cancel[]>();
  const mailbox: Event[] = [];
  let state = engine.restore(quietly(() => storage?.read()) ?? null);
  const watchers = new Watchers(() => engine.world(state).store.graph);
  let cancelSave: Cancel | undefined;
  let cancelChat: Cancel | undefined;
  let isBusy = false;
  let hasRestarted = false;
  let isClosed = false;

  function save(): void {
    cancelSave?.();
    cancelSave = undefined;
    quietly(() => storage?.write(engine.save(state)));
  }

  function saveAfterPause(delays = 1): void {
    const waitedOn = state;
    cancelSave = clock.after(SAVE_DELAY_MS, () => {
      if (state === waitedOn || delays === MOST_SAVE_DELAYS) save();
      else saveAfterPause(delays + 1);
    });
  }

  function cancel(id: number): void {
    const cancels = underWay.get(id) ?? [];
    underWay.delete(id);
    for (const callOff of cancels) callOff();
  }

  /** Whichever of a request's reply and time-out comes first calls off the other. */
  function waitFor(id: number, ...starts: ((finish: (event: Event) => void) => Cancel)[]): void {
    const cancels: Cancel[] = [];
    underWay.set(id, cancels);
    const finish = (event: Event): void => {
      if (!underWay.has(id)) return;
      cancel(id);
      dispatch(event);
    };
    for (const start of starts) if (underWay.has(id)) cancels.push(start(finish));
  }

  function perform(effect: Effect): void {
    switch (effect.type) {
      case 'request': {
        const reply = (outcome: HttpOutcome): Event => ({ type: 'reply', request: effect.id, outcome });
        return waitFor(
          effect.id,
          (finish) => ports.transport(effect.request, (outcome) => finish(reply(outcome))),
          (finish) => clock.after(effect.timeoutMs, () => finish(reply({ failure: 'timeout' }))),
        );
      }
      case 'timer':
        return waitFor(effect.id, (finish) =>
          clock.after(effect.ms, () => finish({ type: 'timer', timer: effect.id })),
        );
      case 'cancel':
        return cancel(effect.id);
      case 'restart':
        // A start screen that restarts on arrival would otherwise never let go of the page.
        if (hasRestarted) return;
        hasRestarted = true;
        return dispatch({ ...effect, visitId: ports.newId() });
      case 'watchChat':
        cancelChat = watchChat(ports, effect, dispatch);
        return;
      case 'openChat':
        return quietly(() => ports.chat?.(effect.global)?.open());
      default:
        return ports.perform(effect);
    }
  }

  function apply(event: Event): void {
    const before = state;
    const { state: after, effects } = engine.transition(before, event);
    state = after;
    // A write's idempotency key has to be stored before the write can reach the server.
    const isUrgent =
      event.type === 'reply' ||
      event.type === 'language' ||
      effects.some(({ type }) => ['request', 'navigate', 'leave', 'reload'].includes(type));
    if (isUrgent) save();
    else if (storage && after !== before && !cancelSave) saveAfterPause();
    if (after !== before) {
      watchers.notify();
      for (const listener of [...listeners]) listener();
    }
    for (const effect of effects) perform(effect);
  }

  function dispatch(event: Event): void {
    if (isClosed) return;
    const today = clock.today();
    const at = clock.now();
    if (today !== state.today) mailbox.push({ type: 'newDay', today, at });
    mailbox.push({ ...event, at });
    if (isBusy) return;
    isBusy = true;
    hasRestarted = false;
    try {
      for (let next = mailbox.shift(); next; next = mailbox.shift()) apply(next);
    } finally {
      isBusy = false;
    }
  }

  function open(address: string, how: Arrival['how'], brokenLink?: Arrival['brokenLink']): void {
    const { referrer = '', site, outdatedBrowser } = options;
    const underWayIn = state.visit.id === '' ? undefined : state.visit.locale;
    const { url, locale } = arrivalLanguage(journey.program, { ...options, url: address, how }, underWayIn);
    if (journey.program.translations && underWayIn && locale !== underWayIn) dispatch({ type: 'language', locale });
    const page = { url, how, referrer, locale, site, outdatedBrowser, brokenLink };
    dispatch({ type: 'open', ...page, today: clock.today(), visitId: ports.newId() });
  }

  open(options.url, options.how, options.brokenLink);
  return {
    view: engine.view(() => state),
    send: dispatch,
    open: (url) => open(url, 'history'),
    checkDate: () => dispatch({ type: 'newDay', today: clock.today() }),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    watch: (read, listener) => watchers.add(read, listener),
    evaluate: (expr) => engine.evaluate(state, expr),
    save,
    close() {
      save();
      isClosed = true;
      cancelChat?.();
      for (const id of [...underWay.keys()]) cancel(id);
    },
  };
}

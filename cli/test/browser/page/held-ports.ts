import type { HttpOutcome, Ports } from '../../../../engine/runtime/index.ts';
import { REQUEST_HEADER, skipsNetwork, type Ask, type Widget } from './protocol.ts';

/** A page's clock and network, held still until the runner moves them. Requests go through the real transport. */
export class HeldPorts {
  readonly asks: Ask[] = [];
  readonly timers = new Map<number, () => void>();
  readonly requests = new Map<number, Promise<void>>();
  readonly answers = new Map<number, (outcome: HttpOutcome) => void>();
  now = 0;
  widget: Widget = null;
  visitIds = 0;
  private serial = 0;

  over(real: Ports): Ports {
    return {
      ...real,
      clock: { today: () => new Date(this.now).toISOString().slice(0, 10), now: () => this.now, after: this.after },
      chat: () => this.widget && { open: () => undefined, conversationId: () => this.widget?.conversation ?? null },
      perform: (effect) => {
        if (effect.type === 'log') this.asks.push({ type: 'log', event: effect.event });
        real.perform(effect);
      },
      newId: () => `visit-${++this.visitIds}`,
      transport: (request, done) => {
        const id = ++this.serial;
        const marked = { ...request, headers: { ...request.headers, [REQUEST_HEADER]: String(id) } };
        let isWanted = true;
        const outcome = new Promise<HttpOutcome>((resolve) =>
          skipsNetwork(request) ? this.answers.set(id, resolve) : real.transport(marked, resolve),
        );
        this.requests.set(
          id,
          outcome.then((result) => (isWanted ? done(result) : undefined)),
        );
        this.asks.push({ type: 'request', id, request });
        // The runner aborts it. Aborted here, it would reach the network on some runs and not on others.
        return () => {
          isWanted = false;
          this.asks.push({ type: 'cancel', id });
        };
      },
    };
  }

  private readonly after: Ports['clock']['after'] = (ms, done) => {
    const id = ++this.serial;
    this.timers.set(id, done);
    this.asks.push({ type: 'timer', id, ms });
    return () => {
      this.timers.delete(id);
      this.asks.push({ type: 'cancel', id });
    };
  };
}

import { setTimeout as pause } from 'node:timers/promises';
import type { HttpOutcome, Ports } from '../../engine/runtime/index.ts';
import { clock } from '../../renderer/browser/clock.ts';
import { newId } from '../../renderer/browser/new-id.ts';
import { transport } from '../../renderer/browser/transport.ts';

const POLL_MS = 2;
/** A longer delay overflows, and the timer fires at once. */
const LONGEST_DELAY_MS = 2 ** 31 - 1;

/** The real network and clock. An idle visit's timers never keep the process alive. */
export class NodePorts implements Pick<Ports, 'transport' | 'clock' | 'newId'> {
  readonly newId = newId;
  private readonly server: string | undefined;
  /** Requests, and timers that are due at once. */
  private readonly underWay = new Set<object>();
  private fault: Error | undefined;

  constructor(server: string | undefined) {
    this.server = server;
  }

  readonly transport: Ports['transport'] = (request, done) => {
    const isOutside = !request.relay && URL.canParse(request.url);
    if (!request.device && !isOutside && this.server === undefined) {
      this.fault ??= new Error(
        `The call "${request.name}" goes to the journey's server. Give startVisit its "server".`,
      );
      done({ failure: 'network' });
      return () => undefined;
    }
    const url = request.device || request.relay ? request.url : new URL(request.url, this.server).href;
    this.underWay.add(request);
    const finish = (outcome: HttpOutcome): void => {
      this.underWay.delete(request);
      done(outcome);
    };
    const cancel = transport({ ...request, url }, finish, this.server);
    return () => {
      this.underWay.delete(request);
      cancel();
    };
  };

  readonly clock: Ports['clock'] = {
    ...clock,
    after: (ms, done) => {
      const fire = (): void => {
        this.underWay.delete(timer);
        done();
      };
      const timer = setTimeout(fire, Math.min(ms, LONGEST_DELAY_MS)).unref();
      if (ms <= 0) this.underWay.add(timer);
      return () => {
        this.underWay.delete(timer);
        clearTimeout(timer);
      };
    },
  };

  /** Waits until nothing is under way. Rejects if a request had nowhere to go. */
  async settle(isWaiting: () => boolean): Promise<void> {
    while (!this.fault && (this.underWay.size > 0 || isWaiting())) await pause(POLL_MS);
    const { fault } = this;
    this.fault = undefined;
    if (fault) throw fault;
  }
}

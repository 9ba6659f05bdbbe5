import type { Reply } from '../../schemas/types.ts';
import type { Cancel, HttpOutcome, HttpRequest } from '../runtime/index.ts';
import { StepFailure } from './failure.ts';
import type { SimulatedClock } from './simulated-clock.ts';

/** More than any scenario means to make: the journey is calling in a loop. */
const MAX_REQUESTS = 2000;

export function outcomeOf({ status = 200, body, fail }: Reply): HttpOutcome {
  if (fail) return { failure: fail };
  // A reply written without a body stands for one whose body does not matter, rather than one that was cut off.
  if (body === undefined) return { status: Number(status) === 200 ? 204 : Number(status) };
  return { status: Number(status), body };
}

/** Answers each call from its list of replies, in order, repeating the last. */
export class ScriptedServer {
  readonly requests: HttpRequest[] = [];
  private readonly used = new Map<string, number>();
  private readonly replies: Map<string, readonly Reply[]>;
  private readonly clock: SimulatedClock;

  constructor(replies: Readonly<Record<string, readonly Reply[]>>, clock: SimulatedClock) {
    this.replies = new Map(Object.entries(replies));
    this.clock = clock;
  }

  readonly transport = (request: HttpRequest, done: (outcome: HttpOutcome) => void): Cancel => {
    if (this.requests.push(request) > MAX_REQUESTS) {
      throw new StepFailure(
        `The journey keeps making the call "${request.call}". Look for actions that run in a loop.`,
      );
    }
    const id = this.replies.has(request.call) ? request.call : request.name;
    const replies = this.replies.get(id) ?? [];
    const count = this.used.get(id) ?? 0;
    const reply = replies[count] ?? replies.at(-1);
    if (!reply)
      throw new StepFailure(
        `The journey made the call "${request.call}", which has no reply. Add one under "replies".`,
      );
    this.used.set(id, count + 1);
    return this.clock.after(Number(reply.delayMs ?? 0), () => done(outcomeOf(reply)));
  };
}

import type { Reply } from '../../schemas/types.ts';
import type { Cancel, HttpOutcome, HttpRequest, Program } from '../runtime/index.ts';
import { callsIn } from './calls.ts';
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

/** What every bot check's puzzle comes to. */
export const PROOF: HttpOutcome = { status: 200, body: { proof: 'proof', expiresInMs: 600_000 } };

const SERVICE_REPLIES = { store: { reference: 'TEST-1234' }, mailLink: { expiresOn: '2030-01-31' } };

/** The reply to a call that a scenario need not script: a log entry, remote text, a bot check's challenge or the server's own. */
export function defaultReply(program: Program, id: string): Reply | undefined {
  if (id === program.logging?.call.id) return { status: 204 };
  const service = callsIn(program).find(({ call }) => call.id === id)?.call.service;
  if (service) return { status: 201, body: SERVICE_REPLIES[service.kind] };
  const isChallenge = callsIn(program).some((use) => use.isChallenge && use.call.id === id);
  return isChallenge || id === program.text?.call.id ? { body: {} } : undefined;
}

/** Answers each call from its list of replies, in order, repeating the last. */
export class ScriptedServer {
  readonly requests: HttpRequest[] = [];
  private readonly used = new Map<string, number>();
  private readonly replies: Map<string, readonly Reply[]>;
  private readonly clock: SimulatedClock;
  private readonly program: Program | undefined;

  /** Given the `program`, it has default replies too. */
  constructor(replies: Readonly<Record<string, readonly Reply[]>>, clock: SimulatedClock, program?: Program) {
    this.program = program;
    this.replies = new Map(Object.entries(replies));
    this.clock = clock;
  }

  readonly transport = (request: HttpRequest, done: (outcome: HttpOutcome) => void): Cancel => {
    if (request.device === 'proofOfWork') return this.clock.after(0, () => done(PROOF));
    if (this.requests.push(request) > MAX_REQUESTS) {
      throw new StepFailure(
        `The journey keeps making the call "${request.call}". Look for actions that run in a loop.`,
      );
    }
    const id = this.replies.has(request.call) ? request.call : request.name;
    const replies = this.replies.get(id) ?? [];
    const count = this.used.get(id) ?? 0;
    const reply = replies[count] ?? replies.at(-1) ?? (this.program && defaultReply(this.program, request.call));
    if (!reply)
      throw new StepFailure(
        `The journey made the call "${request.call}", which has no reply. Add one under "replies".`,
      );
    this.used.set(id, count + 1);
    return this.clock.after(Number(reply.delayMs ?? 0), () => done(outcomeOf(reply)));
  };
}

import { exchangesIn } from '../../../../engine/explain/exchanges.ts';
import type { Cancel, HttpOutcome, HttpRequest, Json, JsonObject } from '../../../../engine/runtime/index.ts';
import { defaultReply, outcomeOf, PROOF } from '../../../../engine/scenario/scripted-server.ts';
import type { Reply, Scenario } from '../../../../schemas/types.ts';
import type { Workbench } from '../../page/contract.ts';
import { signal } from '../../page/signal.ts';
import type { Courier, Transport } from '../../preview/contract.ts';
import type { Way } from '../../probe/suite.ts';
import { overlaid, withSetting } from './settings.ts';

interface Mishap {
  label: string;
  delayMs: number;
  /** Without one, the call goes ahead after the delay. */
  outcome?: HttpOutcome;
}

/** A failure takes a moment too, so that the page is seen to wait. */
export const MISHAPS = {
  slow: { label: 'Slow: 3 seconds', delayMs: 3000 },
  slower: { label: 'Very slow: 15 seconds', delayMs: 15_000 },
  error: { label: 'Server error (500)', delayMs: 200, outcome: { status: 500 } },
  refused: { label: 'Refused (400)', delayMs: 200, outcome: { status: 400 } },
  network: { label: 'No connection', delayMs: 200, outcome: { failure: 'network' } },
  timeout: { label: 'Times out', delayMs: 2000, outcome: { failure: 'timeout' } },
} satisfies Record<string, Mishap>;

export type MishapName = keyof typeof MISHAPS;

/** No call can have this name. */
export const EVERY_CALL = '*';
/** Nor this one. */
export const UPLOADS = 'File uploads';

export interface Script {
  /** A run's id, or empty for a way that was found by exploring. */
  id: string;
  title: string;
  replies: NonNullable<Scenario['replies']>;
}

/** What the preview is being tried under: other settings, a scenario's replies, and calls that go wrong. */
export class Trials {
  /** Those that were changed here, which outlast a move along a scenario. */
  readonly settings = signal<JsonObject>({});
  /** `null` for the real back end. */
  readonly script = signal<Script | null>(null);
  /** By a call's name. */
  readonly mishaps = signal<ReadonlyMap<string, MishapName>>(new Map());
  private scenarioConfig: JsonObject = {};
  private readonly workbench: Workbench;

  constructor(workbench: Workbench) {
    this.workbench = workbench;
    workbench.preview.setTransport(this.transport, this.courier);
  }

  change(path: readonly string[], value: Json): void {
    const { preview } = this.workbench;
    const base = overlaid(preview.visit.get()?.journey.program.config ?? {}, this.scenarioConfig);
    this.settings.set(withSetting(this.settings.get(), base, path, value));
    preview.setConfig(overlaid(this.scenarioConfig, this.settings.get()));
  }

  spoil(call: string, mishap: MishapName | undefined): void {
    const others = [...this.mishaps.get()].filter(([name]) => name !== call);
    this.mishaps.set(new Map(mishap ? [...others, [call, mishap]] : others));
  }

  /** For a visit that is about to go on from a scenario. The real back end knows nothing of that visit. */
  follow({ config = {}, replies, title }: Scenario, run: Way['run'], settings: JsonObject): void {
    this.scenarioConfig = config;
    this.settings.set(settings);
    this.script.set(replies ? { id: run?.id ?? '', title, replies } : null);
  }

  reset(): void {
    const { preview } = this.workbench;
    this.scenarioConfig = {};
    this.settings.set({});
    this.script.set(null);
    this.mishaps.set(new Map());
    if (Object.keys(preview.visit.get()?.config ?? {}).length > 0) preview.setConfig({});
  }

  private readonly transport: Transport = (request, done, real) => {
    const mishaps = this.mishaps.get();
    const name = request.device === 'proofOfWork' ? undefined : (mishaps.get(request.name) ?? mishaps.get(EVERY_CALL));
    const script = this.script.get();
    if (!name && !script) return real(request, done);
    const { delayMs, outcome }: Partial<Mishap> = name ? MISHAPS[name] : {};
    let cancel = after(delayMs ?? 0, () => {
      if (outcome) done(outcome);
      else if (!script) cancel = real(request, done);
      else if (request.device === 'proofOfWork') done(PROOF);
      else {
        const reply = this.replyTo(request, script);
        cancel = after(Number(reply.delayMs ?? 0), () => done(outcomeOf(reply)));
      }
    });
    return () => cancel();
  };

  private readonly courier: Courier = (field, file, listeners, real) => {
    const mishaps = this.mishaps.get();
    const name = mishaps.get(UPLOADS) ?? mishaps.get(EVERY_CALL);
    if (!name) return real(field, file, listeners);
    const { delayMs, outcome }: Mishap = MISHAPS[name];
    let cancel = after(delayMs, () => {
      if (outcome) listeners.onDone('status' in outcome ? outcome.status : 0);
      else cancel = real(field, file, listeners);
    });
    return () => cancel();
  };

  /** The reply that the scenario gives to a call that has been made as often as this visit has made it. */
  private replyTo(request: HttpRequest, { replies, title }: Script): Reply {
    const visit = this.workbench.preview.visit.get();
    const idOf = ({ call, name }: HttpRequest): string => (Object.hasOwn(replies, call) ? call : name);
    const id = idOf(request);
    const made = exchangesIn(visit?.moments ?? []).filter(
      (each) => idOf(each.request) === id && each.request.device !== 'proofOfWork',
    );
    const list = Object.hasOwn(replies, id) ? replies[id] : undefined;
    const reply =
      list?.[made.findIndex((each) => each.request === request)] ??
      list?.at(-1) ??
      (visit && defaultReply(visit.journey.program, request.call));
    if (reply) return reply;
    this.workbench.notify(
      `“${title}” has no reply for the call ${request.call}. Choose other replies under Try.`,
      'error',
    );
    return { fail: 'network' };
  }
}

function after(ms: number, done: () => void): Cancel {
  const timer = setTimeout(done, ms);
  return () => clearTimeout(timer);
}

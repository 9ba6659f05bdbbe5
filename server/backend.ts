import type { Challenge } from 'altcha-lib/types';
import type { FastifyPluginAsync, FastifyRequest } from 'fastify';
import type { Kysely, Transaction } from 'kysely';
import type { Json, JsonObject } from '../engine/expression/json.ts';
import type { Log } from './log.ts';

/** One step in a database's shape. Once released, it is never edited, removed or moved. */
export type Migration = (db: Kysely<unknown>) => Promise<void>;

/** A transaction, or the database itself. Both are named, or TypeScript could not tell a transaction's tables. */
export type Handle<Tables> = Kysely<Tables> | Transaction<Tables>;

export interface MailMessage {
  /** One plain address. Anything else is refused with 400 `INVALID_RECIPIENT`. */
  to: string;
  subject: string;
  text: string;
  /** `content` is text. */
  attachments?: { filename: string; contentType: string; content: string }[];
}

export interface KeptMessage extends Required<MailMessage> {
  id: string;
  /** ISO 8601. */
  sentAt: string;
}

export interface Mail {
  /** Sends to `SMTP_URL`, or else keeps the message. Rejects if the mail server does not take it. */
  send: (message: MailMessage) => Promise<void>;
  /** Like `send`, but only if `transaction` commits, and through the outbox, which retries. */
  queue: <Tables>(transaction: Handle<Tables>, message: MailMessage, about?: string) => Promise<void>;
  /** The latest 100 messages that were kept instead of sent, newest first, whoever they are for. */
  kept: () => Promise<KeptMessage[]>;
}

/**
 * Delivers one entry, or throws to have it tried again. The error's message is stored and logged, so keep answers out
 * of it. An entry may come twice, always with the same `id`. `signal` aborts after 20 seconds, and at shutdown.
 */
export type DeliveryHandler = (payload: Json, delivery: { id: string; signal: AbortSignal }) => Promise<void>;

export interface UndeliveredEntry {
  id: string;
  kind: string;
  about: string | null;
  /** A failed one has been given up, and stays until it is retried or forgotten. */
  state: 'waiting' | 'failed';
  tries: number;
  lastError: string | null;
  /** ISO 8601. */
  createdAt: string;
}

export interface Outbox {
  /** Adds an entry if `transaction` commits, and gives its id. `about` names the record that it belongs to. */
  enqueue: <Tables>(
    transaction: Handle<Tables>,
    entry: { kind: string; payload: Json; about?: string },
  ) => Promise<string>;
  /** Kinds that start with "server" are the server's. */
  handle: (kind: string, handler: DeliveryHandler) => void;
  /** Deletes the entries and the kept mail that are about this record. */
  forget: <Tables>(transaction: Handle<Tables>, about: string) => Promise<void>;
  /** Oldest first. */
  undelivered: () => Promise<UndeliveredEntry[]>;
  /** Starts one failed entry afresh, or all of them, and says how many. */
  retry: (id?: string) => Promise<number>;
}

export interface LimitRule {
  /** Keeps this rule's keys apart from another's. */
  name: string;
  /** How many uses a key has in a period, which starts with its first use. */
  count: number;
  perMinutes: number;
}

/** Inside a transaction, pass it: the use then counts only if it commits. */
export interface Limit {
  /** Counts a use. Beyond the limit it rejects with 429 `TOO_MANY_REQUESTS` and a Retry-After header. */
  take: <Tables>(key: string, transaction?: Handle<Tables>) => Promise<void>;
  /** Counts a use, and says whether it was within the limit. */
  allows: <Tables>(key: string, transaction?: Handle<Tables>) => Promise<boolean>;
}

export interface BotCheck {
  /** An ALTCHA challenge for the browser to solve. */
  challenge: () => Promise<Challenge>;
  /** Whether `payload` solves a live challenge. A solution serves its first `caller` only, and at most 20 times. */
  verify: (payload: string, caller: string) => Promise<boolean>;
}

export interface AttemptRule {
  /** Keeps this rule's keys apart from another's. */
  name: string;
  /** How many failures, each within `pauseMinutes` of the last, start a pause. */
  failures: number;
  pauseMinutes: number;
}

export interface Attempts {
  /**
   * Runs `check` and gives its answer; `false` or a throw is a failure for `key`. During a pause it does not run, and
   * this rejects with 429 `TOO_MANY_ATTEMPTS`.
   */
  guard: (key: string, check: () => boolean | Promise<boolean>) => Promise<boolean>;
}

/** A tool that is not handed a transaction queries `db`, so call it outside any, which it would wait for. */
export interface BackendTools {
  /** Give it your table types with `db.withTables<Tables>()`. */
  db: Kysely<unknown>;

  /** Runs the migrations that this database has not had yet, all or none. The first in the list is number 1. */
  migrate: (migrations: readonly Migration[]) => Promise<void>;

  /**
   * Runs `work` in a transaction and stores its JSON result there under the request's `Idempotency-Key`, so that a
   * repeat gets that result without running again. If `work` throws, nothing is kept. Keys are private to `caller`,
   * any text that identifies who is asking. Inside `work`, use its transaction and never `db`, which waits for it.
   */
  writeOnce: <Result>(
    request: FastifyRequest,
    caller: string,
    work: (transaction: Transaction<unknown>) => Promise<Result>,
  ) => Promise<Result>;

  /** The journey's `config`, with the deployment's overrides, as the browser has it. */
  config: JsonObject;

  /** An environment variable, trimmed. A blank one counts as unset. */
  setting: (name: string) => string | undefined;

  /** The data folder, for a file that must be kept apart from the database. Copies of the server do not share it. */
  dataDir: string;

  /** The journey's public address, with its base path and a final slash. It is safe to put in mail. */
  siteUrl: (request: FastifyRequest) => string;

  /** Runs `job` when the server starts and then at this interval. Every copy does, so it must be safe to repeat. */
  every: (schedule: { name: string; minutes: number }, job: () => Promise<void>) => void;

  /** In a route, prefer `request.log`. Never give either an answer. */
  log: Log;

  mail: Mail;
  outbox: Outbox;
  limit: (rule: LimitRule) => Limit;
  botCheck: BotCheck;
  attempts: (rule: AttemptRule) => Attempts;
  now: () => Date;
}

/** The default export of a journey's `backend/index.ts`: a Fastify plugin, mounted at `/api`. */
export type Backend = FastifyPluginAsync<BackendTools>;

export interface CommandTools extends BackendTools {
  /** The folder that the user's paths are relative to. */
  cwd: string;
  /** Writes a line to standard output. */
  print: (line: string) => void;
}

/** A backend's `commands` export holds these by name, for `journey run`. */
export interface BackendCommand {
  description: string;
  /** Its arguments, as in `FILE [--replace]`. */
  usage?: string;
  /** The plugin is not loaded, so call `migrate` first. A throw exits with 1, and a `UsageError` with 2. */
  run: (args: string[], tools: CommandTools) => Promise<void>;
}

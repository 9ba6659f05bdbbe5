import type { Challenge } from 'altcha-lib/types';
import type { FastifyPluginAsync, FastifyRequest } from 'fastify';
import type { Kysely, Transaction } from 'kysely';
import type { JsonObject } from '../engine/expression/json.ts';

/** One step in a database's shape. Once released, it is never edited, removed or moved. */
export type Migration = (db: Kysely<unknown>) => Promise<void>;

export interface MailMessage {
  /** One plain address. Anything else is refused with 400 `INVALID_RECIPIENT`. */
  to: string;
  subject: string;
  text: string;
  /** `content` is text. */
  attachments?: { filename: string; contentType: string; content: string }[];
}

export interface OutboxMessage extends Required<MailMessage> {
  id: string;
  /** ISO 8601. */
  sentAt: string;
}

export interface Mail {
  /** Sends to `SMTP_URL`, or else keeps the message in the outbox. Rejects if the mail server does not take it. */
  send: (message: MailMessage) => Promise<void>;
  /** The latest 100 messages that were kept instead of sent, newest first, whoever they are for. */
  outbox: () => Promise<OutboxMessage[]>;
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

/** `mail`, `botCheck` and `attempts` query `db`, so call them outside any transaction, which they would wait for. */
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

  /** The folder that holds the database, for any file that must be kept apart from it. */
  dataDir: string;

  /** The journey's public address, with its base path and a final slash. It is safe to put in mail. */
  siteUrl: (request: FastifyRequest) => string;

  mail: Mail;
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

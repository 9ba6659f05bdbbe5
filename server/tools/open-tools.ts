import { sql } from 'kysely';
import type { JsonObject } from '../../engine/expression/json.ts';
import type { CompiledJourney } from '../../engine/runtime/index.ts';
import type { BackendTools } from '../backend.ts';
import { ROOT_ONLY, type BasePaths } from '../base-paths.ts';
import type { Database } from '../database/database.ts';
import { createWriteOnce } from '../database/idempotency.ts';
import { migrate } from '../database/migrate.ts';
import { SERVER_MIGRATIONS, type ServerTables } from '../database/migrations.ts';
import { openSqlite } from '../database/sqlite.ts';
import { createLog, type Log } from '../log.ts';
import type { ServiceTools } from '../service.ts';
import { createAttempts } from './attempts.ts';
import { createBackground } from './background.ts';
import { createBotCheck } from './bot-check.ts';
import { createCourier } from './courier.ts';
import { createLimit } from './limit.ts';
import { createMail } from './mail.ts';
import { createOutbox } from './outbox.ts';
import { sharedSecret } from './secrets.ts';
import { createSiteUrl } from './site-url.ts';
import { sweep } from './sweep.ts';

export interface ToolOptions {
  /** Holds the database, unless the DATABASE_URL setting names one. */
  dataDir: string;
  config?: JsonObject;
  /** Where settings such as PUBLIC_URL and SMTP_URL are read. The process's own is never assumed. */
  env?: Readonly<Record<string, string | undefined>>;
  bases?: BasePaths;
  now?: () => Date;
  /** The services need it. Its `config` is the default for `config`. */
  journey?: CompiledJourney;
  log?: Log;
  /** Rejects, creating nothing, unless a server has already used the database. */
  mustExist?: boolean;
}

export interface OpenTools {
  tools: BackendTools;
  /** There if a journey was given. */
  services?: ServiceTools;
  /** Rejects unless the database answers. */
  ping: () => Promise<void>;
  /** A server calls it once everything has loaded, to begin deliveries and periodic jobs. A command does not. */
  start: () => void;
  /** Runs the jobs and deliveries that are due by `now`, started or not, and waits for them. */
  runDue: () => Promise<void>;
  close: () => Promise<void>;
}

/** Opens the database and makes the tools on it. Rejects with nothing left open. */
export function openTools(options: ToolOptions & { journey: CompiledJourney }): Promise<Required<OpenTools>>;
export function openTools(options: ToolOptions): Promise<OpenTools>;
export async function openTools(options: ToolOptions): Promise<OpenTools> {
  const setting: BackendTools['setting'] = (name) => options.env?.[name]?.trim() || undefined;
  const url = setting('DATABASE_URL');
  const database =
    url === undefined
      ? openSqlite(options.dataDir, options)
      : await (await import('../database/postgres.ts')).openPostgres(url, options);
  try {
    await migrate(database, 'server', SERVER_MIGRATIONS);
    return await createTools(database, setting, options);
  } catch (error) {
    await database.close();
    throw error;
  }
}

async function createTools(
  database: Database,
  setting: BackendTools['setting'],
  options: ToolOptions,
): Promise<OpenTools> {
  const { journey, config = journey?.program.config ?? {}, bases = ROOT_ONLY, now = () => new Date() } = options;
  const { log = createLog() } = options;
  const db = database.db.withTables<ServerTables>();
  const courier = createCourier(db, now, log);
  const outbox = createOutbox(db, now, courier);
  const background = createBackground(courier, now, log);
  background.every({ name: 'expired rows', minutes: 10 }, () => sweep(db, now()));

  const tools: BackendTools = {
    db: database.db,
    migrate: (migrations) => migrate(database, 'backend', migrations),
    writeOnce: createWriteOnce(database.db, now),
    config,
    setting,
    log,
    dataDir: options.dataDir,
    siteUrl: createSiteUrl(setting('PUBLIC_URL'), bases),
    every: background.every,
    mail: await createMail(db, now, outbox, { smtpUrl: setting('SMTP_URL'), from: setting('MAIL_FROM') }),
    outbox,
    limit: createLimit(db, now),
    botCheck: await createBotCheck(db, now, setting('BOT_CHECK_SECRET')),
    attempts: createAttempts(db, now),
    now,
  };
  let closing: Promise<void> | undefined;
  return {
    tools,
    services: journey && {
      ...tools,
      journey,
      migrate: (service, migrations) => migrate(database, { service }, migrations),
      sharedSecret: (name) => sharedSecret(db, name),
    },
    async ping() {
      await sql`select 1 from server_migrations limit 1`.execute(db);
    },
    start() {
      database.limitWaiting();
      background.start();
    },
    runDue: background.runDue,
    close: () => (closing ??= background.stop().then(database.close)),
  };
}

import type { JsonObject } from '../../engine/expression/json.ts';
import type { BackendTools } from '../backend.ts';
import { ROOT_ONLY, type BasePaths } from '../base-paths.ts';
import { createWriteOnce } from '../database/idempotency.ts';
import { migrate } from '../database/migrate.ts';
import { SERVER_MIGRATIONS, type ServerTables } from '../database/migrations.ts';
import { openDatabase, type Database } from '../database/sqlite.ts';
import { createAttempts } from './attempts.ts';
import { createBotCheck } from './bot-check.ts';
import { createMail } from './mail.ts';
import { createSiteUrl } from './site-url.ts';

export interface ToolOptions {
  /** Holds the database. */
  dataDir: string;
  config?: JsonObject;
  /** Where settings such as PUBLIC_URL and SMTP_URL are read. The process's own is never assumed. */
  env?: Readonly<Record<string, string | undefined>>;
  bases?: BasePaths;
  now?: () => Date;
}

/** Opens the database and makes a backend's tools on it. Rejects with nothing left open. */
export async function openTools(options: ToolOptions): Promise<{ tools: BackendTools; close: () => Promise<void> }> {
  const database = openDatabase(options.dataDir);
  try {
    await migrate(database, 'server', SERVER_MIGRATIONS);
    return { tools: await createTools(database, options), close: database.close };
  } catch (error) {
    await database.close();
    throw error;
  }
}

async function createTools(database: Database, options: ToolOptions): Promise<BackendTools> {
  const { config = {}, env = {}, bases = ROOT_ONLY, now = () => new Date() } = options;
  const setting = (name: string): string | undefined => env[name]?.trim() || undefined;
  const db = database.db.withTables<ServerTables>();
  return {
    db: database.db,
    migrate: (migrations) => migrate(database, 'backend', migrations),
    writeOnce: createWriteOnce(database.db),
    config,
    setting,
    dataDir: options.dataDir,
    siteUrl: createSiteUrl(setting('PUBLIC_URL'), bases),
    mail: await createMail(db, now, { smtpUrl: setting('SMTP_URL'), from: setting('MAIL_FROM') }),
    botCheck: await createBotCheck(db, now, setting('BOT_CHECK_SECRET')),
    attempts: createAttempts(db, now),
    now,
  };
}

import { onTestFinished } from 'vitest';
import { POSTGRES } from '../../../server/databases.ts';

/** True in the second run of the shop's tests, which vitest.config.ts sets up. */
export const ON_POSTGRES = process.env.SHOP_DATABASE === 'PostgreSQL';

const settings = new Map<string, Promise<Record<string, string>>>();

/** The settings for the database that `dataDir` stands for. On PostgreSQL, each folder gets a schema of its own. */
export async function databaseSettings(dataDir: string): Promise<Record<string, string>> {
  if (!ON_POSTGRES) return {};
  if (!settings.has(dataDir)) {
    settings.set(
      dataDir,
      POSTGRES.create().then(({ env }) => env),
    );
    onTestFinished(() => void settings.delete(dataDir));
  }
  return settings.get(dataDir)!;
}

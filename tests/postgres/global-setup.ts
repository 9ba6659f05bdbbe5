import type { TestProject } from 'vitest/node';
import { findPostgres } from './find-postgres.ts';
import { describeLeftOut } from './left-out.ts';
import { startPostgres } from './start-postgres.ts';

const WITHOUT_DATABASE = /\/tests\/(engine|renderer|schemas|stories)\//;

/** Gives the tests a TEST_DATABASE_URL, unless they have one or need none. */
export default async function setup({ vitest }: TestProject) {
  const files = vitest.state.getPaths();
  const needsNone = !vitest.config.watch && files.length > 0 && files.every((file) => WITHOUT_DATABASE.test(file));
  if (process.env.TEST_DATABASE_URL || needsNone) return undefined;

  const bin = findPostgres();
  if (bin === undefined) {
    if (process.env.REQUIRE_POSTGRES === 'true') throw new Error(describeLeftOut());
    return () => console.warn(describeLeftOut());
  }
  const postgres = await startPostgres(bin);
  process.env.TEST_DATABASE_URL = postgres.url;
  return postgres.stop;
}

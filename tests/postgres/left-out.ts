import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(import.meta.dirname, '../..');

/** The shop's tests of races and of what it stores. They run a second time, across two servers on PostgreSQL. */
export const SHOP_STORAGE_TESTS = [
  'abandoned-carts',
  'address-import',
  'cart/numbers',
  'copies',
  'installation',
  'leads',
  'orders',
  'quote-checkout',
  'reminders',
  'save-cart',
  'verification/auto-pay',
  'verification/code',
  'verification/credit',
].map((name) => `tests/journeys/business-ordering/backend/${name}.test.ts`);

/** What to say on a machine with no PostgreSQL. */
export function describeLeftOut(): string {
  const onBoth = readdirSync(join(ROOT, 'tests'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.test\.tsx?$/.test(file))
    .map((file) => join('tests', file))
    .filter((file) => /\b(DATABASES|HAS_POSTGRES)\b/.test(readFileSync(join(ROOT, file), 'utf8')));
  return [
    'PostgreSQL was not found, so the PostgreSQL tests in these files are left out:',
    ...[...new Set([...onBoth, ...SHOP_STORAGE_TESTS])].sort().map((file) => `  ${file}`),
    'To run them, install it (apt-get install postgresql) or set TEST_DATABASE_URL.',
  ].join('\n');
}

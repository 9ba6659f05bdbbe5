import { parseArgs } from 'node:util';
import { UsageError, type BackendCommand } from 'journey-engine/server';
import { present } from '../contract/values.ts';
import { readCatalogue, type Catalogue } from '../data/catalogue.ts';
import { MIGRATIONS } from '../database/migrations.ts';
import type { Db, Tables } from '../database/tables.ts';
import { issueAddressLink, issueCartLink, LINK_DAYS, type LinkedAddress } from '../saved-carts/links.ts';
import { summarizeCart } from '../visits/cart-summary.ts';
import { FLOWS, type Flow } from '../visits/tables.ts';
import { DAY, timeAfter } from '../visits/time.ts';
import { readSite } from './site-option.ts';

const TEXT = { type: 'string' } as const;
const OPTIONS = { zip: TEXT, street: TEXT, unit: TEXT, 'saved-by': TEXT, flow: TEXT, site: TEXT };

type Options = Partial<Record<keyof typeof OPTIONS, string>>;

export function handOverCommand(catalogueFile: string): BackendCommand {
  return {
    description: 'Prints a link for an outside app: to an address, or to the cart last saved by an e-mail address.',
    usage: `(--zip ZIP --street STREET [--unit UNIT] | --saved-by EMAIL) [--flow ${FLOWS.join('|')}] [--site URL]`,
    async run(args, tools) {
      const options = readOptions(args);
      const flow = readFlow(options);
      const site = readSite(options.site ?? tools.setting('PUBLIC_URL'));
      const subject = readSubject(options);
      await tools.migrate(MIGRATIONS);
      const db = tools.db.withTables<Tables>();
      const link =
        typeof subject === 'string'
          ? await linkToSavedCart(db, await readCatalogue(catalogueFile), { email: subject, flow }, tools.now())
          : await issueAddressLink(db, subject, flow, tools.now());
      tools.print(site + link);
    },
  };
}

async function linkToSavedCart(
  db: Db,
  catalogue: Catalogue,
  { email, flow }: { email: string; flow: Flow | null },
  now: Date,
): Promise<string> {
  const saves = await db
    .selectFrom('saved_carts')
    .select(['cart_id', 'email'])
    .where('saved_at', '>', timeAfter(now, -LINK_DAYS * DAY))
    .orderBy('saved_at', 'desc')
    .execute();
  // SQLite's lower() knows only ASCII.
  const save = saves.find((candidate) => candidate.email.toLowerCase() === email.toLowerCase());
  if (!save) throw new Error(`No cart was saved by ${email} in the last ${LINK_DAYS} days.`);
  const cart = await summarizeCart(db, catalogue, save.cart_id);
  if (cart.ordered) throw new Error(`The cart that ${email} saved last has been ordered.`);
  return issueCartLink(db, cart, { parameter: 'cid', email: save.email, flow }, now);
}

function readOptions(args: string[]): Options {
  try {
    return parseArgs({ args, options: OPTIONS }).values;
  } catch (error) {
    throw new UsageError(error instanceof Error ? error.message : String(error));
  }
}

/** An address, or the e-mail address that saved a cart. */
function readSubject({ zip, street, unit, 'saved-by': savedBy }: Options): LinkedAddress | string {
  if (savedBy !== undefined) {
    if ((zip ?? street ?? unit) !== undefined) throw new UsageError('Give an address or --saved-by, not both.');
    return savedBy.trim();
  }
  const streetAddress = present(street);
  if (zip === undefined || streetAddress === undefined) throw new UsageError('Give --zip and --street, or --saved-by.');
  if (!/^\d{5}$/.test(zip)) throw new UsageError(`--zip must be five digits, not "${zip}".`);
  return { zipCode: zip, streetAddress, unit: present(unit) };
}

function readFlow({ flow }: Options): Flow | null {
  if (flow === undefined) return null;
  const known = FLOWS.find((name) => name === flow);
  if (!known) throw new UsageError(`--flow must be one of ${FLOWS.join(', ')}, not "${flow}".`);
  return known;
}

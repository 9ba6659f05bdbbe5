import { UsageError, type BackendCommand, type MailMessage } from 'journey-engine/server';
import { readCatalogue } from '../data/catalogue.ts';
import { MIGRATIONS } from '../database/migrations.ts';
import type { Db, Tables } from '../database/tables.ts';
import { issueCartLink, LINK_DAYS } from '../saved-carts/links.ts';
import { summarizeCart } from '../visits/cart-summary.ts';
import { DAY, timeAfter } from '../visits/time.ts';
import { readSite } from './site-option.ts';

const DAYS_OF_NOTICE = 3;

type Save = Tables['saved_carts'];

/** Only a cart's latest save counts: it has the link that lasts longest, and the visitor's last word on reminders. */
async function savesToRemind(db: Db, now: Date): Promise<Save[]> {
  const saves = await db
    .selectFrom('saved_carts')
    .selectAll()
    .where('saved_at', '>', timeAfter(now, -LINK_DAYS * DAY))
    .orderBy('saved_at')
    .execute();
  const due = timeAfter(now, (DAYS_OF_NOTICE - LINK_DAYS) * DAY);
  return [...new Map(saves.map((save) => [save.cart_id, save])).values()].filter(
    (save) => save.wants_reminder === 1 && save.reminded_at === null && save.saved_at <= due,
  );
}

/** False if another run got there first. */
async function claimReminder(db: Db, saveId: string, now: Date): Promise<boolean> {
  const claimed = await db
    .updateTable('saved_carts')
    .set({ reminded_at: now.toISOString() })
    .where('id', '=', saveId)
    .where('reminded_at', 'is', null)
    .returning('id')
    .executeTakeFirst();
  return claimed !== undefined;
}

function reminder(to: string, url: string): MailMessage {
  return {
    to,
    subject: 'Your saved Tidewren Business order expires soon',
    text: [
      `Your saved order expires within ${DAYS_OF_NOTICE} days. Pick up where you left off:`,
      url,
      'Tidewren Business',
    ].join('\n\n'),
  };
}

export function remindCommand(catalogueFile: string): BackendCommand {
  return {
    description: 'Mails a reminder for each saved cart whose link is about to expire, if its visitor asked for one.',
    usage: '[--site URL]',
    async run([option, url, ...rest], tools) {
      const isUnderstood = option === undefined || (option === '--site' && url !== undefined && rest.length === 0);
      if (!isUnderstood) throw new UsageError('The only option is --site URL.');
      const site = readSite(url ?? tools.setting('PUBLIC_URL'));
      await tools.migrate(MIGRATIONS);
      const db = tools.db.withTables<Tables>();
      const catalogue = await readCatalogue(catalogueFile);
      let queued = 0;
      for (const { id, cart_id, email, saved_at } of await savesToRemind(db, tools.now())) {
        const cart = await summarizeCart(db, catalogue, cart_id);
        if (cart.ordered) continue;
        await db.transaction().execute(async (transaction) => {
          if (!(await claimReminder(transaction, id, tools.now()))) return;
          // Only a link's hash is kept, so this is a new one, which expires with the first.
          const link = await issueCartLink(
            transaction,
            cart,
            { parameter: 'scartid', email, flow: null },
            new Date(saved_at),
          );
          await tools.mail.queue(transaction, reminder(email, site + link));
          queued += 1;
        });
      }
      tools.print(`Reminders queued: ${queued}`);
    },
  };
}

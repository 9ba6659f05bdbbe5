import { RequestError } from 'journey-engine/server';
import type { Context } from '../context.ts';
import type { Implement } from '../contract/bind.ts';
import { present } from '../contract/values.ts';
import type { SampleLinks } from '../contract/visits.generated.ts';
import { issueAddressLink, issueCartLink } from '../saved-carts/links.ts';
import { summarizeCart } from '../visits/cart-summary.ts';
import { FLOWS } from '../visits/tables.ts';

const SAMPLE_EMAIL = 'owner@business.example';

export function demoRoutes(implement: Implement, context: Context): void {
  const { catalogue, tools, now, requireSession, writeOnce } = context;

  function requireDemo(): void {
    if (!context.demo) throw new RequestError(404, 'NOT_DEMO', 'This is only available in demo mode.');
  }

  implement('getOutbox', async () => {
    requireDemo();
    const messages = await tools.mail.kept();
    return {
      messages: messages.map(({ id, sentAt, to, subject, text, attachments }) => ({
        id,
        sentAt,
        to,
        subject,
        text,
        links: text.match(/https?:\/\/\S+/g) ?? [],
        attachments: attachments.map(({ filename, content }) => ({ name: filename, text: content })),
      })),
    };
  });

  implement('issueSampleLinks', async (request) => {
    requireDemo();
    const { cartId } = await requireSession(request);
    const site = tools.siteUrl(request);

    return writeOnce(request, async (db) => {
      const cart = await summarizeCart(db, catalogue, cartId);
      const email = present(request.body?.email) ?? cart.contact.email ?? SAMPLE_EMAIL;
      const links: SampleLinks['links'] = [
        { kind: 'qualification', url: site + (await issueAddressLink(db, cart.address, null, now())) },
      ];
      for (const flow of [null, ...FLOWS]) {
        const link = await issueCartLink(db, cart, { parameter: 'cid', email, flow }, now());
        links.push({ kind: flow ?? 'order', url: site + link });
      }
      return { email, links };
    });
  });
}

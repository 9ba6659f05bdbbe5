import { hkdfSync, randomBytes } from 'node:crypto';
import { domainToASCII } from 'node:url';
import { DAY_MS } from '../../engine/expression/evaluate/dates.ts';
import type { JsonObject } from '../../engine/expression/json.ts';
import { outlineOf } from '../../engine/runtime/program/outline.ts';
import { RESUME_FRAGMENT, type VisitToSave } from '../../engine/runtime/service/wire.ts';
import { RequestError } from '../request-error.ts';
import type { Service } from '../service.ts';
import { seal, unseal } from '../submissions/sealing.ts';
import { hourlyLimit, readDays } from '../submissions/settings.ts';
import { openRecords, visitHash } from '../submissions/tables.ts';
import { isOneAddress } from '../tools/mail.ts';
import { holdFiles } from '../uploads/claims.ts';
import { createLinkSender, linkMessage } from './link-mail.ts';
import { fileIdsIn, readVisit, withoutSensitive } from './read-visit.ts';

const TABLE = 'server_saved_visits';
const DEFAULT_LIFETIME_MS = 30 * DAY_MS;
const DEFAULT_LINKS_PER_HOUR = 30;
const LINKS_PER_MAILBOX = [
  { count: 5, perMinutes: 60 },
  { count: 15, perMinutes: 24 * 60 },
];

const bodyWith = (properties: JsonObject): JsonObject => ({
  body: { type: 'object', required: Object.keys(properties), properties },
});

/** The row's name and the visit's key. Neither leads to the other, or back to the token. */
function derivedFrom(token: string): { hash: string; key: Buffer } {
  const derive = (purpose: string): Buffer => Buffer.from(hkdfSync('sha256', token, '', purpose, 32));
  return { hash: derive('saved visit row').toString('base64url'), key: derive('saved visit key') };
}

/** Spellings that usually reach one person count together. */
function mailboxOf(address: string): string {
  const [name = '', domain = ''] = address.split('@');
  const plain = `${name.normalize('NFKC').replace(/\+.*/, '')}@${domainToASCII(domain) || domain}`;
  return plain.toLowerCase().replaceAll('.', '');
}

export const savedVisits: Service = async (app, tools) => {
  const { program } = tools.journey;
  const outline = outlineOf(program);
  const db = await openRecords(tools);
  const send = createLinkSender(tools);
  const lifetimeMs = readDays(tools.setting, 'LINK_DAYS') ?? DEFAULT_LIFETIME_MS;
  const limitAddress = hourlyLimit(tools, 'LINKS_PER_HOUR', DEFAULT_LINKS_PER_HOUR);
  const mailboxLimits = LINKS_PER_MAILBOX.map((limit) =>
    tools.limit({ name: `server links to a mailbox ${limit.perMinutes} ${program.id}`, ...limit }),
  );

  const toSave = bodyWith({ to: { type: ['string', 'null'] }, visit: { type: 'object' } });
  app.post<{ Body: Omit<VisitToSave, 'to'> & { to: string | null } }>(
    '/visits',
    { schema: toSave },
    async (request, reply) => {
      const to = request.body.to?.trim() ?? '';
      if (!isOneAddress(to)) {
        throw new RequestError(400, 'INVALID_RECIPIENT', 'A link needs one e-mail address, such as name@example.com.');
      }
      const sent = readVisit(program, request.body.visit);
      await limitAddress(request);
      for (const limit of mailboxLimits) await limit.take(mailboxOf(to));

      const saved = withoutSensitive(program, outline, sent);
      const token = randomBytes(24).toString('hex');
      const { hash, key } = derivedFrom(token);
      const expiresOn = new Date(tools.now().getTime() + lifetimeMs).toISOString().slice(0, 10);
      const end = new Date(Date.parse(expiresOn) + DAY_MS);
      const row = { token_hash: hash, journey: program.id, visit_hash: visitHash(program.id, saved.visit.id) };
      await holdFiles(db, fileIdsIn(saved), row.visit_hash, end);
      await db
        .insertInto(TABLE)
        .values({ ...row, expires_at: end.toISOString(), sealed: seal(key, [program.id], saved) })
        .execute();

      const link = tools.siteUrl(request) + RESUME_FRAGMENT + token;
      // The row stays if this fails, as a mail server that timed out may still deliver.
      await send({ to, ...linkMessage(program, saved.visit.locale, { link, expiresOn }) });
      return reply.code(201).send({ expiresOn });
    },
  );

  const toOpen = bodyWith({ token: { type: 'string' } });
  app.post<{ Body: { token: string } }>('/visits/open', { schema: toOpen }, async ({ body }) => {
    const { hash, key } = derivedFrom(body.token);
    const row = await db.selectFrom(TABLE).selectAll().where('token_hash', '=', hash).executeTakeFirst();
    const saved = row && unseal(key, [program.id], row.sealed);
    if (!saved) throw new RequestError(404, 'LINK_UNKNOWN', 'This link is incomplete, or is no longer in use.');
    if (row.expires_at <= tools.now().toISOString())
      throw new RequestError(410, 'LINK_EXPIRED', 'This link has expired.');
    // A question may have become sensitive since.
    return { visit: withoutSensitive(program, outline, readVisit(program, saved)) };
  });
};

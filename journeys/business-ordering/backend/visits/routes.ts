import type { FastifyRequest } from 'fastify';
import type { Context } from '../context.ts';
import type { Implement } from '../contract/bind.ts';
import type { RetrievedOrder } from '../contract/visits.generated.ts';
import { SUCCESS } from './outcomes.ts';
import { recordProgress } from './progress.ts';
import { describeSession, noOrder } from './retrieved-order.ts';
import { hashOf, isSecret, newSecret } from './secrets.ts';
import { endSession, findSession, latestSession } from './sessions.ts';
import { DAY } from './time.ts';
import { deleteExpiredTokens, issueAccessToken, TOKEN_LIFETIME } from './visitors.ts';

const COOKIE = 'tidewren_visitor';
const COOKIE_LIFETIME = 30 * DAY;

export function visitRoutes(implement: Implement, context: Context): void {
  const { db, tools, now, visitorOf, requireSession, writeOnce } = context;

  tools.every({ name: 'expired access tokens', minutes: 10 }, () => deleteExpiredTokens(db, now()));

  implement('getAccessToken', async (request, reply) => {
    const sent = request.cookies[COOKIE];
    const cookie = sent !== undefined && isSecret(sent) ? sent : newSecret();
    void reply.setCookie(COOKIE, cookie, {
      httpOnly: true,
      sameSite: 'lax',
      secure: tools.siteUrl(request).startsWith('https:'),
      path: '/',
      maxAge: COOKIE_LIFETIME / 1000,
    });
    return { access_token: await issueAccessToken(db, hashOf(cookie), now()), expires_in: TOKEN_LIFETIME / 1000 };
  });

  implement('getBotChallenge', async () => {
    const { parameters, signature } = await tools.botCheck.challenge();
    const { expiresAt } = parameters;
    if (signature === undefined || expiresAt === undefined) throw new Error('A challenge must be signed and expire.');
    return { parameters: { ...parameters, expiresAt }, signature };
  });

  async function currentOrder(request: FastifyRequest): Promise<RetrievedOrder> {
    const session = (await findSession(db, request)) ?? (await latestSession(db, visitorOf(request)));
    return session ? describeSession(context, session) : noOrder('NOT_FOUND');
  }
  implement('getCurrentSession', currentOrder);
  implement('retrieveOrder', currentOrder);

  implement('endSession', async (request) => {
    const session = await findSession(db, request);
    if (session) await endSession(db, visitorOf(request), session);
    return SUCCESS;
  });

  implement('saveLastPage', async (request) => {
    const { cartId } = await requireSession(request);
    await writeOnce(request, (transaction) =>
      recordProgress(transaction, cartId, { last_page: request.body.LastVisitPage }),
    );
    return SUCCESS;
  });
}

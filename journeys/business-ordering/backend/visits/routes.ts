import type { Context } from '../context.ts';
import type { Implement } from '../contract/bind.ts';
import { hashOf, newSecret } from './secrets.ts';
import { DAY } from './time.ts';
import { issueAccessToken, TOKEN_LIFETIME } from './visitors.ts';

const COOKIE = 'tidewren_visitor';
const COOKIE_LIFETIME = 30 * DAY;

export function visitRoutes(implement: Implement, { db, now }: Context): void {
  implement('getAccessToken', async (request, reply) => {
    const cookie = request.cookies[COOKIE] ?? newSecret();
    void reply.setCookie(COOKIE, cookie, {
      httpOnly: true,
      sameSite: 'lax',
      path: '/',
      maxAge: COOKIE_LIFETIME / 1000,
    });
    return { access_token: await issueAccessToken(db, hashOf(cookie), now()), expires_in: TOKEN_LIFETIME / 1000 };
  });
}

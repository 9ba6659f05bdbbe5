import type { Context } from '../context.ts';
import type { Implement } from '../contract/bind.ts';
import { withinAllowance } from '../visits/allowance.ts';
import { tooManyRequests } from '../visits/outcomes.ts';
import { findSession } from '../visits/sessions.ts';
import { MINUTE } from '../visits/time.ts';

const SAVES = { name: 'conversations', uses: 60, period: MINUTE };

export function chatRoutes(implement: Implement, { db, now, visitorOf }: Context): void {
  implement('checkConversation', async (request) => {
    const known = await db
      .selectFrom('conversations')
      .select('visitor')
      .where('id', '=', request.query.conversationId)
      .executeTakeFirst();
    return { data: !known || known.visitor === visitorOf(request) ? 'Success' : 'Failure' };
  });

  implement('saveConversation', async (request) => {
    if (!(await withinAllowance(db, SAVES, request.ip, now()))) throw tooManyRequests();
    const visitor = visitorOf(request);
    const cartId = (await findSession(db, request))?.cartId;
    const saved = await db
      .insertInto('conversations')
      .values({ id: request.body.chatId, visitor, cart_id: cartId ?? null, started_at: now().toISOString() })
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet({ visitor, cart_id: cartId }).where('conversations.visitor', '=', visitor),
      )
      .returning('id')
      .executeTakeFirst();
    return { data: saved ? 'Success' : 'Failure' };
  });
}

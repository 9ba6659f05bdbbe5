import type { Context } from '../context.ts';
import type { Implement } from '../contract/bind.ts';
import { findSession } from '../visits/sessions.ts';

const SAVES = { name: 'conversations', count: 60, perMinutes: 1 };

export function chatRoutes(implement: Implement, { db, tools, now, visitorOf }: Context): void {
  implement('checkConversation', async (request) => {
    const known = await db
      .selectFrom('conversations')
      .select('visitor')
      .where('id', '=', request.query.conversationId)
      .executeTakeFirst();
    return { data: !known || known.visitor === visitorOf(request) ? 'Success' : 'Failure' };
  });

  implement('saveConversation', async (request) => {
    await tools.limit(SAVES).take(request.ip);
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

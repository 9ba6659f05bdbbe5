import type { Context } from '../context.ts';
import type { TextMessage } from '../services/services.ts';

/** The text is encrypted, so that no code reaches the database. */
export async function keepDemoText({ db, keys }: Context, cartId: string, { to, text }: TextMessage): Promise<void> {
  await db
    .insertInto('demo_texts')
    .values({ cart_id: cartId, recipient: to, encrypted_text: await keys.encrypt(text), key_id: keys.publicKey.kid })
    .execute();
}

/** Newest first. A code that was sent under another key no longer passes, and is left out. */
export async function readDemoTexts({ db, keys }: Context, cartId: string): Promise<TextMessage[]> {
  const texts = await db
    .selectFrom('demo_texts')
    .select(['recipient as to', 'encrypted_text as text'])
    .where('cart_id', '=', cartId)
    .where('key_id', '=', keys.publicKey.kid)
    .orderBy('id', 'desc')
    .execute();
  return Promise.all(texts.map((text) => keys.decrypt(text, ['text'])));
}

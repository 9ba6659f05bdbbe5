import { expect } from 'vitest';
import type { Client } from './harness.ts';

export const DEMO = { demo: true };
export const EMAIL = "Pat.O'Neil+cart@shop.example";

export const queryOf = (url: string | undefined) => Object.fromEntries(new URL(url ?? '').searchParams);

export async function outbox(visitor: Pick<Client, 'call'>) {
  return (await visitor.call('getOutbox')).messages;
}

/** Saves the visitor's cart and gives the query of the mailed link. */
export async function saveCart(visitor: Client, request: object = {}) {
  expect(await visitor.call('saveMyOrder')).toEqual({ Status: 'SUCCESS' });
  expect(await visitor.call('doSaveOrder', { EMail: EMAIL, ...request })).toEqual({ Status: 'SUCCESS' });
  return queryOf((await outbox(visitor))[0]?.links[0]);
}

export async function verify(visitor: Client, link: object, email = EMAIL) {
  return visitor.call('verifySavedCart', { ...link, email, botCheck: await visitor.solveBotCheck() });
}

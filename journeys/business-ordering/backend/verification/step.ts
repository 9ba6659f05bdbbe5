import type { FastifyRequest } from 'fastify';
import { loadCart, type Cart } from '../cart/cart.ts';
import type { Context } from '../context.ts';
import type { Verification } from '../contract/verification.generated.ts';
import type { Db } from '../database/tables.ts';
import type { Services } from '../services/services.ts';
import { loadProgress, saveProgress, type Progress } from './progress.ts';
import { refused, type Outcome } from './refusals.ts';
import { verificationOf } from './status.ts';
import { inTurn } from './turns.ts';

/** Changes `progress` in place. It runs in the transaction that holds the cart. */
export type Apply = (progress: Progress, cart: Cart, db: Db) => Outcome | Promise<Outcome>;

/** Runs outside any transaction, so it may wait for an outside service. It ends the step, or says what to store. */
export type Prepare = (cart: Cart, progress: Readonly<Progress>) => Outcome | Apply | Promise<Outcome | Apply>;

type Reply<Extra> = Outcome & Extra & { verification: Verification };

/**
 * Takes one step of verification, once per idempotency key: a repeat gets the first reply and asks no service again.
 * A cart's steps run one at a time. `describe` adds to the reply, whatever the outcome.
 */
export async function takeStep<Extra extends object = object>(
  context: Context,
  request: FastifyRequest,
  prepare: Prepare,
  describe?: (verification: Verification, cart: Cart) => Extra,
): Promise<Reply<Extra>> {
  const { cartId } = await context.requireSession(request);
  return inTurn(context.db, cartId, async () => {
    const earlier = await earlierReply<Reply<Extra>>(context, request);
    if (earlier) return earlier;
    const seen = await loadCart(context.db, context.catalogue, cartId);
    const prepared = seen.order ? refused('ORDER_PLACED') : await prepare(seen, await loadProgress(context.db, cartId));

    return context.changeCart(request, async (db, cart) => {
      const outcome = cart.order ? refused('ORDER_PLACED') : await apply(db, cart, prepared);
      const changed = await loadCart(db, context.catalogue, cartId);
      const verification = await verificationOf(db, changed);
      return { ...outcome, ...(describe?.(verification, changed) as Extra), verification };
    });
  });
}

async function apply(db: Db, cart: Cart, prepared: Outcome | Apply): Promise<Outcome> {
  if (typeof prepared !== 'function') return prepared;
  const progress = await loadProgress(db, cart.id);
  const outcome = await prepared(progress, cart, db);
  await saveProgress(db, cart.id, progress);
  return outcome;
}

/** A write that throws leaves its key unused, so this finds a stored reply without claiming the key. */
async function earlierReply<Result>(context: Context, request: FastifyRequest): Promise<Result | undefined> {
  const unused = new Error('The key is unused.');
  try {
    return await context.changeCart<Result>(request, () => Promise.reject(unused));
  } catch (error) {
    if (error === unused) return undefined;
    throw error;
  }
}

const CALLS_PER_CART: Record<keyof Services, number> = { postal: 30, creditBureau: 10, texts: 5, vault: 20 };
const CALLS_PER_NETWORK_ADDRESS = 60;

/** Counts a call against the hour's limits. Carts are free, so a real service is also limited by network address. */
export async function mayCall(
  { tools, services }: Context,
  service: keyof Services,
  cart: Cart,
  { ip }: FastifyRequest,
): Promise<boolean> {
  const within = (count: number, key: string) => tools.limit({ name: service, count, perMinutes: 60 }).allows(key);
  if (!(await within(CALLS_PER_CART[service], cart.id))) return false;
  return services[service].testValues !== undefined || within(CALLS_PER_NETWORK_ADDRESS, ip);
}

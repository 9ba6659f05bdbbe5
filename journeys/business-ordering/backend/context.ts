import type { FastifyRequest } from 'fastify';
import { RequestError, type BackendTools } from 'journey-engine/server';
import { loadCart, lockCart, type Cart } from './cart/cart.ts';
import { findSession, type Session } from './cart/sessions.ts';
import type { Catalogue } from './data/catalogue.ts';
import type { Db, Tables } from './database/tables.ts';

/** What the routes work with. A request reaches only the cart of the session that it names. */
export interface Context {
  db: Db;
  catalogue: Catalogue;
  readCart: (request: FastifyRequest) => Promise<Cart>;
  /** Runs `change` in one transaction, alone on the cart, and once per idempotency key. */
  changeCart: <Result>(request: FastifyRequest, change: (db: Db, cart: Cart) => Promise<Result>) => Promise<Result>;
}

export function createContext(tools: BackendTools, catalogue: Catalogue): Context {
  const db = tools.db.withTables<Tables>();

  async function requireSession(request: FastifyRequest): Promise<Session> {
    const session = await findSession(db, request);
    if (session) return session;
    throw new RequestError(401, 'NO_SESSION', 'The X-Session-Id header is missing or unknown. Check an address first.');
  }

  return {
    db,
    catalogue,
    readCart: async (request) => loadCart(db, catalogue, (await requireSession(request)).cartId),
    changeCart: async (request, change) => {
      const { cartId } = await requireSession(request);
      return tools.writeOnce(request, cartId, async (transaction) => {
        const locked = transaction.withTables<Tables>();
        await lockCart(locked, cartId);
        return change(locked, await loadCart(locked, catalogue, cartId));
      });
    },
  };
}

import type { FastifyRequest } from 'fastify';
import { RequestError, type BackendTools } from 'journey-engine/server';
import { loadCart, lockCart, type Cart } from './cart/cart.ts';
import type { Catalogue } from './data/catalogue.ts';
import type { Db, Tables } from './database/tables.ts';
import type { Keys } from './services/keys.ts';
import type { Services } from './services/services.ts';
import { findSession, type Session } from './visits/sessions.ts';
import { visitorOf } from './visits/visitors.ts';

/** What the routes work with. A request reaches only the cart of the session that it names. */
export interface Context {
  db: Db;
  catalogue: Catalogue;
  tools: BackendTools;
  services: Services;
  keys: Keys;
  /** Whether the journey's config turns on the samples and shortcuts that a real shop must not have. */
  demo: boolean;
  now: () => Date;
  /** Whose access token the request carries. */
  visitorOf: (request: FastifyRequest) => string;
  /** Refuses the request unless its X-Session-Id is one of the visitor's sessions. */
  requireSession: (request: FastifyRequest) => Promise<Session>;
  /** Runs `work` in one transaction, once for each of the visitor's idempotency keys. */
  writeOnce: <Result>(request: FastifyRequest, work: (db: Db) => Promise<Result>) => Promise<Result>;
  readCart: (request: FastifyRequest) => Promise<Cart>;
  /** Runs `change` in one transaction, alone on the cart, and once per idempotency key. */
  changeCart: <Result>(request: FastifyRequest, change: (db: Db, cart: Cart) => Promise<Result>) => Promise<Result>;
}

export function createContext(tools: BackendTools, catalogue: Catalogue, services: Services, keys: Keys): Context {
  const db = tools.db.withTables<Tables>();

  async function requireSession(request: FastifyRequest): Promise<Session> {
    const session = await findSession(db, request);
    if (session) return session;
    throw new RequestError(403, 'NO_SESSION', 'The X-Session-Id header is missing or unknown. Check an address first.');
  }

  return {
    db,
    catalogue,
    tools,
    services,
    keys,
    demo: tools.config.demo === true,
    now: tools.now,
    visitorOf,
    requireSession,
    writeOnce: (request, work) =>
      tools.writeOnce(request, visitorOf(request), (transaction) => work(transaction.withTables<Tables>())),
    readCart: async (request) => loadCart(db, catalogue, (await requireSession(request)).cartId),
    changeCart: async (request, change) => {
      const { cartId } = await requireSession(request);
      return tools.writeOnce(request, cartId, async (transaction) => {
        const locked = transaction.withTables<Tables>();
        await lockCart(locked, cartId, tools.now());
        return change(locked, await loadCart(locked, catalogue, cartId));
      });
    },
  };
}

import { lock } from 'journey-engine/server';
import type { Db } from './tables.ts';

// Each lasts until the transaction ends. To avoid a deadlock, take a cart's own lock first, then these in this order.

/** For a write that depends on which carts the visitor already has. */
export const lockVisitor = (db: Db, visitor: string): Promise<void> => lock(db, `visitor ${visitor}`);

export const lockNumbers = (db: Db): Promise<void> => lock(db, 'phone numbers');

export const lockAppointments = (db: Db): Promise<void> => lock(db, 'appointments');

export const lockQuote = (db: Db, quoteNumber: string): Promise<void> => lock(db, `quote ${quoteNumber}`);

export const lockAddresses = (db: Db): Promise<void> => lock(db, 'addresses');

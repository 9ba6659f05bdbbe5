import type { Migration } from 'journey-engine/server';
import { createAddresses } from '../addresses/migration.ts';
import { createCarts } from '../cart/migration.ts';
import { createOrders } from '../checkout/migration.ts';
import { createLeads } from '../leads/migration.ts';
import { createLogs } from '../logs/migration.ts';
import { createSavedCarts } from '../saved-carts/migration.ts';
import { createVisits } from '../visits/migration.ts';

export const MIGRATIONS: readonly Migration[] = [
  createAddresses,
  createCarts,
  createOrders,
  createVisits,
  createSavedCarts,
  createLeads,
  createLogs,
];

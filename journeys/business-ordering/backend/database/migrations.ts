import type { Migration } from 'journey-engine/server';
import { createAddresses } from '../addresses/migration.ts';
import { createCarts } from '../cart/migration.ts';
import { createBusinessDetails } from '../checkout/migration.ts';
import { createReservations } from '../installation/migration.ts';
import { createLeads } from '../leads/migration.ts';
import { createLogs } from '../logs/migration.ts';
import { createOrders } from '../orders/migration.ts';
import { createAutoPayLog } from '../payment/migration.ts';
import { createSavedCarts } from '../saved-carts/migration.ts';
import { createVerifications } from '../verification/migration.ts';
import { createVisits } from '../visits/migration.ts';
import { createSharedState } from './shared-state-migration.ts';

export const MIGRATIONS: readonly Migration[] = [
  createAddresses,
  createCarts,
  createBusinessDetails,
  createReservations,
  createOrders,
  createVisits,
  createSavedCarts,
  createLeads,
  createLogs,
  createVerifications,
  createAutoPayLog,
  createSharedState,
];

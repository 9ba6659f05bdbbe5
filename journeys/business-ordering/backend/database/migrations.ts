import type { Migration } from 'journey-engine/server';
import { createAddresses } from '../addresses/migration.ts';
import { createCarts } from '../cart/migration.ts';
import { createOrders } from '../checkout/migration.ts';
import { createVisits } from '../visits/migration.ts';

export const MIGRATIONS: readonly Migration[] = [createAddresses, createCarts, createOrders, createVisits];

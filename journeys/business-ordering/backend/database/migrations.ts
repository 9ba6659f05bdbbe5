import type { Migration } from 'journey-engine/server';
import { createAddresses } from './001-addresses.ts';
import { createCarts } from './002-carts.ts';
import { createOrders } from './003-orders.ts';

export const MIGRATIONS: readonly Migration[] = [createAddresses, createCarts, createOrders];

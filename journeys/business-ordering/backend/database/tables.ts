import type { Kysely } from 'kysely';
import type { AddressTables } from '../addresses/tables.ts';
import type { CartTables } from '../cart/tables.ts';
import type { CheckoutTables } from '../checkout/tables.ts';
import type { LeadTables } from '../leads/tables.ts';
import type { LogTables } from '../logs/tables.ts';
import type { SavedCartTables } from '../saved-carts/tables.ts';
import type { VisitTables } from '../visits/tables.ts';

export type { Flag } from './flag.ts';

export type Tables = AddressTables &
  CartTables &
  CheckoutTables &
  VisitTables &
  SavedCartTables &
  LeadTables &
  LogTables;

export type Db = Kysely<Tables>;

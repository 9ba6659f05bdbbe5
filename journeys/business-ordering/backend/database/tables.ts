import type { Kysely } from 'kysely';
import type { AddressTables } from '../addresses/tables.ts';
import type { CartTables } from '../cart/tables.ts';
import type { CheckoutTables } from '../checkout/tables.ts';
import type { InstallationTables } from '../installation/tables.ts';
import type { LeadTables } from '../leads/tables.ts';
import type { LogTables } from '../logs/tables.ts';
import type { OrderTables } from '../orders/tables.ts';
import type { PaymentTables } from '../payment/tables.ts';
import type { SavedCartTables } from '../saved-carts/tables.ts';
import type { ServiceTables } from '../services/tables.ts';
import type { VerificationTables } from '../verification/tables.ts';
import type { VisitTables } from '../visits/tables.ts';

export type { Flag } from './flag.ts';

export type Tables = AddressTables &
  CartTables &
  CheckoutTables &
  VerificationTables &
  PaymentTables &
  InstallationTables &
  OrderTables &
  VisitTables &
  SavedCartTables &
  ServiceTables &
  LeadTables &
  LogTables;

export type Db = Kysely<Tables>;

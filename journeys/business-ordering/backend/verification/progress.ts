import type { CreditRequest, Verification } from '../contract/verification.generated.ts';
import type { Db } from '../database/tables.ts';
import type { OneTimeCharge } from '../pricing/quote.ts';
import type { CreditDecision, PostalAddress } from '../services/services.ts';

export const MAX_CREDIT_CHECKS = 3;
export const MAX_CODE_TRIES = 5;

export interface Credit extends Omit<CreditDecision, 'reference'> {
  customerType: CreditRequest['customerType'];
  /** Null if the identity changed after the last check, so that a representative must run another. */
  reference: string | null;
  /** Of each SSN or tax id. */
  lastFours: string[];
  depositAcknowledged?: boolean;
  code?: TextedCode;
}

export interface TextedCode {
  to: string;
  digest: string;
  sentAt: string;
  tries: number;
  passed: boolean;
}

export interface Letter {
  local: boolean;
  intraLata: boolean;
  interLata: boolean;
  firstName: string;
  lastName: string;
  contactNumber: string;
  date: string;
  idLastFour: string;
  signedAt: string;
}

export interface AutoPay extends Omit<Verification['autoPay'], 'status'> {
  status: 'SAVED' | 'ENROLLED' | 'FAILED';
  token: string;
}

/** How far a cart has come through verification. It is stored as JSON, so a change of shape needs a migration. */
export interface Progress {
  /** Absent for the service address. */
  billing?: PostalAddress;
  shipping?: PostalAddress;
  creditChecks: number;
  credit?: Credit;
  keptNumber?: string;
  letter?: Letter;
  autoPay?: AutoPay;
}

export async function loadProgress(db: Db, cartId: string): Promise<Progress> {
  const row = await db.selectFrom('verifications').select('progress').where('cart_id', '=', cartId).executeTakeFirst();
  return row ? (JSON.parse(row.progress) as Progress) : { creditChecks: 0 };
}

export async function saveProgress(db: Db, cartId: string, progress: Progress): Promise<void> {
  const row = { cart_id: cartId, progress: JSON.stringify(progress) };
  await db
    .insertInto('verifications')
    .values(row)
    .onConflict((conflict) => conflict.column('cart_id').doUpdateSet(row))
    .execute();
}

/** With no checks left the result becomes a failure, which a representative takes up, instead of a dead end. */
export function voidCredit(progress: Progress): void {
  const { credit, creditChecks } = progress;
  progress.credit =
    credit && creditChecks >= MAX_CREDIT_CHECKS
      ? { customerType: credit.customerType, approved: false, reference: null, lastFours: [] }
      : undefined;
}

export function depositDueCents({ credit }: Progress): number {
  return credit?.depositWaived ? 0 : (credit?.depositCents ?? 0);
}

export function depositCharges(progress: Progress): OneTimeCharge[] {
  if (!progress.credit?.depositAcknowledged) return [];
  const cents = depositDueCents(progress);
  return [{ name: 'Refundable deposit', cents, type: 'fee', waived: false, instalments: null, deposit: true }];
}

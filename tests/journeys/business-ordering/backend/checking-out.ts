import { expect } from 'vitest';
import type { DueDates } from '../../../../journeys/business-ordering/backend/contract/checkout.generated.ts';
import type { Client } from './client.ts';
import { operator } from './importing.ts';
import { passVerification } from './verifying.ts';

export interface Slot {
  date: string;
  timeSlot: string;
  timeSlotCode: string;
}

export function slotsIn({ DueDateIntervals }: DueDates): Slot[] {
  return JSON.parse(DueDateIntervals);
}

export async function freeSlots(visitor: Client): Promise<Slot[]> {
  return slotsIn(await visitor.call('getDueDates'));
}

/** The first free slot, unless one is given. */
export async function reserve(visitor: Client, slot?: Slot) {
  const { date, timeSlotCode } = slot ?? (await freeSlots(visitor))[0]!;
  return visitor.call('reserveDueDate', { dueDate: date, timeSlotCode });
}

/** What checkout asks after business verification. */
export const STEPS = {
  terms: (visitor: Client) => visitor.call('acceptTerms', { tosCheck: true }),
  slot: (visitor: Client) => reserve(visitor),
  payment: (visitor: Client) => visitor.call('saveInstallments', { autoPayPaperFree: 'N' }),
};

export async function takeSteps(visitor: Client, steps = Object.values(STEPS)) {
  for (const step of steps) expect(await step(visitor)).toMatchObject({ Status: 'success' });
}

/** Takes a ready cart as far as the last button. */
export async function finishCheckout(visitor: Client, ssn?: string) {
  await passVerification(visitor, ssn);
  await takeSteps(visitor);
}

export async function orderOf(visitor: Client) {
  const status = await visitor.call('getOrderStatus');
  if (status.HasOrder === 'N') throw new Error('The visitor has no order.');
  return status;
}

export async function countOrders(dataDir: string) {
  const { db } = await operator(dataDir);
  return (await db.selectFrom('orders').select('order_number').execute()).length;
}

import { createHash } from 'node:crypto';
import type { Cart } from '../cart/cart.ts';
import { readinessOf } from '../cart/readiness.ts';
import type { Context } from '../context.ts';
import type { Appointment, ReserveReply, ReserveRequest } from '../contract/checkout.generated.ts';
import { lockAppointments } from '../database/locks.ts';
import type { Db, Tables } from '../database/tables.ts';
import { failure, SUCCESS } from '../orders/outcomes.ts';
import { cartRevision } from '../orders/steps.ts';
import { MINUTE, timeAfter } from '../visits/time.ts';
import { dateLabel, openingsOf, type Opening } from './calendar.ts';
import { installTypeOf } from './choice.ts';

type Reservation = Tables['reservations'];

/** A demo offers one slot that it then refuses, as if someone else had just taken it. */
export function alwaysTaken(openings: Opening[], demo: boolean): Opening | undefined {
  return demo ? openings.at(-1) : undefined;
}

/** Names the reservation that a cart has, or would have, at one revision. */
export function reservationId(cartId: string, revision: string): string {
  return createHash('sha256').update(`${cartId} ${revision}`).digest('hex').slice(0, 16);
}

function heldByOthers(db: Db, cart: Cart, now: Date) {
  return db
    .selectFrom('reservations')
    .where('state', '=', cart.site.address.state)
    .where('cart_id', '!=', cart.id)
    .where((row) => row.or([row('expires_at', 'is', null), row('expires_at', '>', now.toISOString())]));
}

export async function freeOpenings(db: Db, cart: Cart, openings: Opening[], now: Date): Promise<Opening[]> {
  const [first] = openings;
  if (!first) return [];
  const counts = await heldByOthers(db, cart, now)
    .select(({ fn }) => ['due_date', 'slot_code', fn.countAll<number>().as('held')])
    .where('due_date', '>=', first.date)
    .groupBy(['due_date', 'slot_code'])
    .execute();
  return openings.filter(({ date, timeSlotCode, capacity }) => {
    const count = counts.find((row) => row.due_date === date && row.slot_code === timeSlotCode);
    return (count?.held ?? 0) < capacity;
  });
}

/** Run it in a transaction. After a refusal the cart holds what it held before. */
export async function reserve(
  db: Db,
  cart: Cart,
  context: Pick<Context, 'demo' | 'now'>,
  form: ReserveRequest,
): Promise<ReserveReply> {
  if (cart.order) return failure('ORDER_PLACED');
  const [gap] = readinessOf(cart).gaps;
  if (gap) return failure('CART_NOT_READY', gap.message);

  await lockAppointments(db);
  const now = context.now();
  const { installation } = cart.catalogue;
  const kind = installTypeOf(cart);
  const openings = (form.appointmentCode ?? kind) === kind ? openingsOf(installation, kind, now) : [];
  const opening = openings.find(
    ({ date, timeSlotCode }) => date === form.dueDate && timeSlotCode === form.timeSlotCode,
  );
  if (!opening || opening === alwaysTaken(openings, context.demo)) return failure('SLOT_TAKEN');

  await db.deleteFrom('reservations').where('expires_at', '<=', now.toISOString()).execute();
  const seat = await freeSeat(db, cart, opening, now);
  if (seat === undefined) return failure('SLOT_TAKEN');

  const reservation: Reservation = {
    cart_id: cart.id,
    revision: cartRevision(cart),
    kind,
    state: cart.site.address.state,
    due_date: opening.date,
    slot_code: opening.timeSlotCode,
    time_slot: opening.timeSlot,
    seat,
    bus_start_hour: form.busStartHour ?? '0001',
    bus_end_hour: form.busEndHour ?? '0010',
    expires_at: timeAfter(now, installation.holdMinutes * MINUTE),
  };
  await db
    .insertInto('reservations')
    .values(reservation)
    .onConflict((conflict) => conflict.column('cart_id').doUpdateSet(reservation))
    .execute();
  return { ...SUCCESS, appointment: toAppointment(reservation) };
}

async function freeSeat(db: Db, cart: Cart, opening: Opening, now: Date): Promise<number | undefined> {
  const rows = await heldByOthers(db, cart, now)
    .select('seat')
    .where('due_date', '=', opening.date)
    .where('slot_code', '=', opening.timeSlotCode)
    .execute();
  if (rows.length >= opening.capacity) return undefined;
  const taken = new Set(rows.map(({ seat }) => seat));
  let seat = 1;
  while (taken.has(seat)) seat++;
  return seat;
}

/** Null if the cart has no reservation, or it has lapsed, or the cart has changed since. */
export async function appointmentOf(db: Db, cart: Cart, now: Date): Promise<Appointment | null> {
  const row = await db.selectFrom('reservations').selectAll().where('cart_id', '=', cart.id).executeTakeFirst();
  if (row?.revision !== cartRevision(cart)) return null;
  return row.expires_at === null || row.expires_at > now.toISOString() ? toAppointment(row) : null;
}

export async function book(db: Db, cartId: string): Promise<void> {
  await db
    .updateTable('reservations')
    .set({ expires_at: null })
    .where('cart_id', '=', cartId)
    .returning('cart_id')
    .executeTakeFirstOrThrow();
}

function toAppointment(row: Reservation): Appointment {
  return {
    SIselected: row.kind,
    dueDate: row.due_date,
    dateLabel: dateLabel(row.due_date),
    timeSlot: row.time_slot,
    timeSlotCode: row.slot_code,
    xrmReservationId: reservationId(row.cart_id, row.revision),
    heldUntil: row.expires_at,
  };
}

import type { QualificationRow } from '../addresses/tables.ts';
import type { Context } from '../context.ts';
import type { Db } from '../database/tables.ts';
import type { Enquiry } from './enquiry.ts';
import { locate, type Place } from './locate.ts';
import { describeQualification, type Findings } from './reply.ts';

export function findQualification(db: Db, cartId: string): Promise<QualificationRow | undefined> {
  return db.selectFrom('qualifications').selectAll().where('cart_id', '=', cartId).executeTakeFirst();
}

/** The qualification that started a cart, and its address as the database has it today. */
export async function placeOfCart(context: Context, cartId: string): Promise<{ row: QualificationRow; place: Place }> {
  const row = await findQualification(context.db, cartId);
  if (!row) throw new Error(`The cart ${cartId} was not started by a qualification.`);
  return { row, place: await locate(context.db, context.catalogue.servedStates, JSON.parse(row.enquiry) as Enquiry) };
}

export async function qualificationOfCart(context: Context, cartId: string): Promise<Findings> {
  const { row, place } = await placeOfCart(context, cartId);
  return describeQualification(context, row, place);
}

import { quoteKey } from '../addresses/keys.ts';
import type { QualificationRow } from '../addresses/tables.ts';
import type { Context } from '../context.ts';
import type { QuoteNumberCheck, Quotes } from '../contract/addresses.generated.ts';
import type { Db, Tables } from '../database/tables.ts';
import { sameSecret } from '../visits/secrets.ts';
import type { Place } from './locate.ts';

const BY_VISITOR = { name: 'quote number by visitor', failures: 5, pauseMinutes: 15 };
// A new cookie makes a new visitor, so each address has a limit too.
const BY_ADDRESS = { name: 'quote number by address', failures: 50, pauseMinutes: 15 };

async function quotesAt(db: Db, { listed }: Place): Promise<Tables['price_quotes'][]> {
  if (!listed) return [];
  return db
    .selectFrom('price_quotes')
    .selectAll()
    .where('address_id', '=', listed.id)
    .orderBy('quote_number')
    .execute();
}

export async function maskedQuotes(db: Db, place: Place): Promise<Quotes> {
  const mask = (number: string) => number && `******${number.slice(-2)}`;
  const priceQuotesSetField = (await quotesAt(db, place)).map((quote) => ({
    quoteNumberField: mask(quote.quote_number),
    monField: mask(quote.order_number),
  }));
  return { quoteResultsField: { priceQuotesSetField } };
}

/** A number that passes is remembered with the cart's qualification. */
export async function checkQuoteNumber(
  { db, tools }: Context,
  { row, place }: { row: QualificationRow; place: Place },
  { visitor, typed }: { visitor: string; typed: string },
): Promise<QuoteNumberCheck> {
  const quotes = await quotesAt(db, place);
  const number = quotes.find((quote) => sameSecret(quoteKey(typed), quoteKey(quote.quote_number)))?.quote_number;

  await tools
    .attempts(BY_VISITOR)
    .guard(visitor, () => tools.attempts(BY_ADDRESS).guard(place.listed?.id ?? row.id, () => number !== undefined));
  if (number === undefined) return { IsValid: false, PriceQuoteNumber: null };

  await db.updateTable('qualifications').set({ quote_number: number }).where('id', '=', row.id).execute();
  return { IsValid: true, PriceQuoteNumber: number };
}

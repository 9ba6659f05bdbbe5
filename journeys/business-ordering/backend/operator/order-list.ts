import { dollars, yesNo } from '../contract/values.ts';
import type { Db, Tables } from '../database/tables.ts';
import { detailsOf } from '../orders/details.ts';
import { sum } from '../pricing/money.ts';
import { monthlyCents, titleOf, type Quote } from '../pricing/quote.ts';
import type { CsvRow } from './csv.ts';

export async function readOrders(db: Db): Promise<CsvRow[]> {
  return (await db.selectFrom('orders').selectAll().orderBy('placed_at').execute()).map(toRow);
}

function toRow(order: Tables['orders']): CsvRow {
  const { shown, siteHealth } = detailsOf(order);
  const quote = JSON.parse(order.quote) as Quote;
  return {
    receivedAt: order.placed_at,
    orderNumber: order.order_number,
    reference: order.reference,
    quoteNumber: shown.PriceQuoteNumber,
    creditCheck: shown.CreditCheckStatus,
    ...shown.contactInfo,
    serviceAddress: shown.serviceAddress,
    services: titleOf(quote),
    monthly: dollars(monthlyCents(quote)),
    oneTime: dollars(sum(quote.oneTime)),
    installation: shown.appointment.SIselected,
    dueDate: shown.appointment.dueDate,
    timeSlot: shown.appointment.timeSlot,
    siteHealth: siteHealth?.join(' ') ?? null,
    autoPay: yesNo(shown.autoPay),
    paperFree: yesNo(shown.paperFreeBilling),
    rating: order.rating,
  };
}

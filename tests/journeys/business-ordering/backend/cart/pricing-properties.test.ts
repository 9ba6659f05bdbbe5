import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changeBundle } from '../../../../../journeys/business-ordering/backend/cart/changes/bundle.ts';
import { pickOne, setQuantity } from '../../../../../journeys/business-ordering/backend/cart/changes/picks.ts';
import { chosen, onSale } from '../../../../../journeys/business-ordering/backend/cart/holdings.ts';
import { bundleId, mixesAt, mixOf, type Mix } from '../../../../../journeys/business-ordering/backend/cart/mix.ts';
import { noSelections, type Basket } from '../../../../../journeys/business-ordering/backend/cart/selections.ts';
import { settle } from '../../../../../journeys/business-ordering/backend/cart/settle.ts';
import { toPlanDetails } from '../../../../../journeys/business-ordering/backend/cart/wire/plan-details.ts';
import {
  GROUP_NAMES,
  GROUPS,
  type Group,
  type GroupOf,
} from '../../../../../journeys/business-ordering/backend/data/product-groups.ts';
import { spread } from '../../../../../journeys/business-ordering/backend/pricing/money.ts';
import { price } from '../../../../../journeys/business-ordering/backend/pricing/price.ts';
import { CATALOGUE } from './shopping.ts';

const RUNS = { seed: 5, numRuns: 200 };
const SERVICES = ['planId', 'voice', 'tv'] as const;
const NOTHING: Mix = { planId: null, voice: null, tv: false };

const anyPick = fc.record({ group: fc.constantFrom(...GROUP_NAMES), which: fc.nat(), quantity: fc.nat() });
const anyOrder = fc.record({
  fibre: fc.constantFrom(true, true, true, false),
  jointOffer: fc.boolean(),
  contract: fc.constantFrom('TwoYears', 'MonthToMonth'),
  mix: fc.noBias(fc.nat()),
  nLines: fc.integer({ min: 1, max: 10 }),
  picks: fc.array(anyPick, { maxLength: 30, size: 'max' }),
});
type Order = typeof anyOrder extends fc.Arbitrary<infer Value> ? Value : never;

function emptyBasket({ fibre, jointOffer, contract }: Order): Basket {
  const address = { line: '', street: '', city: '', state: 'MA', zip: '' };
  const site = { address, contact: {}, fibre, hsi: !fibre, phone: true, bdv: true, tv: true, jointOffer };
  return { catalogue: CATALOGUE, site, selections: { ...noSelections(), contract } };
}

const nth = <Item>(list: Item[], index: number): Item | undefined => list[index % list.length];
const wantedMix = (order: Order) => nth(mixesAt(emptyBasket(order)), order.mix)!;

function changeMix(basket: Basket, change: Partial<Mix>, nLines?: number) {
  changeBundle(basket, { bundleID: bundleId({ ...mixOf(basket.selections), ...change }), nLines });
  settle(basket);
}

function hold(basket: Basket, group: Group, id: string | null, quantity: number) {
  if (GROUPS[group].pick === 'one') pickOne(basket, group as GroupOf<'one'>, id);
  else setQuantity(basket, group, id, quantity);
  settle(basket);
}

function pick(basket: Basket, picks: Order['picks']) {
  for (const { group, which, quantity } of picks) {
    const product = nth(onSale(basket, group), which);
    if (product) hold(basket, group, product.id, 1 + (quantity % (product.max ?? 1)));
  }
}

function build(order: Order, mix = wantedMix(order)): Basket {
  const basket = emptyBasket(order);
  changeMix(basket, mix, order.nLines);
  pick(basket, order.picks);
  return basket;
}

const cents = (...dollars: (number | undefined)[]) =>
  dollars.reduce<number>((total, amount = 0) => total + Math.round(amount * 100), 0);

test('lines add up to subtotals, and subtotals to totals', () => {
  const flows = new Set<string>();
  const property = fc.property(anyOrder, (order) => {
    const basket = build(order);
    const cart = toPlanDetails(price(basket), basket.site);
    const { dataInfo, phoneInfo, tvInfo, subTotals, headerInfo, taxAndOtherCharges } = cart;
    const phone = cents(
      ...(phoneInfo?.lines ?? []).map(({ total }) => total),
      ...(phoneInfo?.FaxLine ?? []).map(({ Price }) => Price),
      ...(phoneInfo?.phoneServices ?? []).map(({ Rc }) => Rc),
    );
    const packs = cents(...(tvInfo?.MovieChannelsPack ?? []).map(({ Price }) => Price));
    const tv = packs + cents(tvInfo?.planPrice, ...(tvInfo?.tvServices ?? []).map(({ Price }) => Price));
    const services = cents(dataInfo?.planPrice) + phone + tv;
    const other = cents(...cart.otherServices.map(({ price }) => price));
    const savings = cents(...cart.offerInfo.map(({ planPrice }) => planPrice));
    const pairs = [
      [phoneInfo?.subTotalPhoneServices, phone],
      [tvInfo?.MoviechannelsPackPrice, packs],
      [tvInfo?.subTotalTvServices, tv],
      [subTotals.services, services],
      [subTotals.otherServices, other],
      [subTotals.savings, savings],
      [subTotals.Totalmonthlychargesprice, services + other - savings],
      [headerInfo.Price, services + other - savings],
      [headerInfo.BundlePrice, cents(dataInfo?.planPrice, phoneInfo?.planPrice, tvInfo?.planPrice) - savings],
      [cart.equipmentAndOnetimeChargesTotal, cents(...cart.equipmentAndOnetimeCharges.map(({ price }) => price))],
      [
        taxAndOtherCharges.subTotalTaxCharges,
        cents(...taxAndOtherCharges.taxAndotherCharges.map(({ price }) => price)),
      ],
    ];
    expect(pairs.map(([shown = 0]) => shown)).toEqual(pairs.map(([, worked = 0]) => worked / 100));
    flows.add(headerInfo.Ftype);
  });
  fc.assert(property, RUNS);
  expect(flows.size).toBe(4);
});

test('the order in which services are added makes no difference', () => {
  const anySequence = fc.shuffledSubarray([...SERVICES], { minLength: 3 });
  const property = fc.property(anyOrder, anySequence, (order, sequence) => {
    const basket = emptyBasket(order);
    // Each service is set up as soon as it is added, as a visitor would.
    const own = order.picks.filter(({ group }) => GROUPS[group].section !== 'other');
    for (const service of sequence) {
      changeMix(basket, { [service]: wantedMix(order)[service] }, order.nLines);
      const section = { planId: 'internet', voice: 'phone', tv: 'tv' }[service];
      const picks = own.filter(({ group }) => GROUPS[group].section === section);
      pick(basket, picks);
    }
    const shared = order.picks.filter((entry) => !own.includes(entry));
    pick(basket, shared);
    expect(price(basket)).toEqual(price(build(order)));
  });
  fc.assert(property, RUNS);
});

test('adding a service with its products, then removing it, restores the price', () => {
  const property = fc.property(anyOrder, fc.constantFrom(...SERVICES), (order, service) => {
    const without = { [service]: NOTHING[service] };
    const basket = build(order, { ...wantedMix(order), ...without });
    const before = price(basket);
    const itsOwn = order.picks.filter(({ group }) => onSale(basket, group).length === 0 && group !== 'faxJacks');
    changeMix(basket, { [service]: wantedMix(order)[service] });
    pick(basket, itsOwn);
    changeMix(basket, without);
    expect(price(basket)).toEqual(before);
  });
  fc.assert(property, RUNS);
});

test('adding a product, then removing it, restores the price', () => {
  const property = fc.property(anyOrder, anyPick, (order, extra) => {
    const basket = build({ ...order, picks: order.picks.filter(({ group }) => group !== extra.group) });
    fc.pre(onSale(basket, extra.group).length > 0);
    const before = price(basket);
    pick(basket, [extra]);
    for (const { product } of chosen(basket, extra.group)) {
      hold(basket, extra.group, GROUPS[extra.group].pick === 'one' ? null : product.id, 0);
    }
    expect(price(basket)).toEqual(before);
  });
  fc.assert(property, RUNS);
});

test('instalments add up to the whole, and none is negative or a cent from its share', () => {
  const anyPrice = fc.oneof(fc.nat(60), fc.nat(10_000_000));
  const property = fc.property(anyPrice, fc.integer({ min: 2, max: 60 }), (whole, count) => {
    const { eachCents, lastCents } = spread(whole, count);
    expect(eachCents * (count - 1) + lastCents).toBe(whole);
    expect([eachCents, lastCents].every((part) => Number.isInteger(part) && part >= 0)).toBe(true);
    expect(Math.abs(eachCents - whole / count)).toBeLessThan(1);
  });
  fc.assert(property, RUNS);
});

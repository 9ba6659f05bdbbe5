import type { Notes } from '../../contract/cart.generated.ts';
import type { Catalogue, Product } from '../../data/catalogue.ts';
import { fill } from '../../data/placeholders.ts';
import { formatCentsBriefly } from '../../pricing/money.ts';
import { listCents } from '../../pricing/price.ts';
import type { Cart } from '../cart.ts';
import { servicesOf } from '../holdings.ts';

const BANNER_UNAVAILABLE = 'The offer you followed is not available at this address. Here is what you can order.';
const LIST = new Intl.ListFormat('en-US');

export function toNotes(cart: Cart, now: Date): Notes {
  return {
    removed: cart.removed.length > 0 ? `Also removed from your cart: ${LIST.format(cart.removed)}.` : null,
    bannerUnavailable: cart.origin.bannerUnavailable ? BANNER_UNAVAILABLE : null,
    statementCredit: statementCredit(cart, now),
    legal: withFigures(cart.catalogue, cart.catalogue.legal),
  };
}

function statementCredit(cart: Cart, now: Date): string | null {
  const { campaigns, text, cents } = cart.catalogue.statementCredit;
  const today = now.toISOString().slice(0, 10);
  const running = campaigns.some(
    ({ code, from = '', until }) => code === cart.site.campaignCode && from <= today && today <= until,
  );
  const services = servicesOf(cart);
  const eligible = services.length > 0 && !services.includes('PHONE') && !services.includes('hsi');
  return running && eligible ? fill<'statementCredit'>(text, { amount: formatCentsBriefly(cents) }) : null;
}

/** Small print, with the catalogue's prices in place of its placeholders. */
export function withFigures({ activation, products: { routers, phones } }: Catalogue, texts: string[]): string[] {
  const lowest = (products: Product[]) =>
    products.length > 0 ? formatCentsBriefly(Math.min(...products.map(listCents))) : 'not available';
  const figures = {
    activation: formatCentsBriefly(activation.cents),
    routerPrice: lowest(routers.filter(({ ownership }) => ownership === 'buy')),
    routerRent: lowest(routers.filter(({ ownership }) => ownership === 'rent')),
    phonesFrom: lowest(phones.filter(({ phoneType }) => phoneType !== 'accessories')),
  };
  return texts.map((text) => fill<'legal'>(text, figures));
}

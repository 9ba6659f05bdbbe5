import { createHash } from 'node:crypto';
import type { Installments } from '../../contract/cart.generated.ts';
import type { PlanDetails } from '../../contract/checkout.generated.ts';
import { dollars, yesNo } from '../../contract/values.ts';
import { isChannelPack, type Section } from '../../data/product-groups.ts';
import { sum, type Instalments } from '../../pricing/money.ts';
import { bundleCents, monthlyCents, plansIn, titleOf, type MonthlyCharge, type Quote } from '../../pricing/quote.ts';
import { internetAt, type CartSite } from '../site.ts';

const SERVICE_TYPES = { fibre: 'FIOSDATA', hsi: 'HSIDATA' } as const;

const total = (charges: { cents: number }[]): number => dollars(sum(charges));

/** A quote as the wire has it. Sums are made in cents, and only then turned into dollars. */
export function toPlanDetails(quote: Quote, site: CartSite): PlanDetails {
  const within = (section: Section) => quote.monthly.filter((charge) => charge.section === section);
  const [internetPlan] = within('internet');
  const phoneInfo = toPhoneInfo(within('phone'));
  const internet = internetAt(site);
  return {
    revision: revisionOf(quote),
    headerInfo: {
      Title: titleOf(quote),
      PhoneTitle: phoneInfo?.planName ?? '',
      Price: dollars(monthlyCents(quote)),
      BundlePrice: dollars(bundleCents(quote)),
      ServiceType: internet && SERVICE_TYPES[internet],
      Ftype: quote.flowType,
      contract: quote.contract,
      isStandalone: quote.flowType === 'STANDALONE',
    },
    dataInfo: internetPlan ? { planName: internetPlan.name, planPrice: dollars(internetPlan.cents) } : null,
    phoneInfo,
    tvInfo: toTvInfo(within('tv')),
    otherServices: within('other').map(({ name, description, cents }) => ({
      Product: name,
      ProdOfferDesc: description,
      price: dollars(cents),
    })),
    BlueJeanInfo: { NumberOfLicenses: quote.monthly.find(({ source }) => source === 'meetings')?.quantity ?? 0 },
    offerInfo: quote.savings.map(({ name, detail, cents }) => ({
      planName: `${name}|${detail}`,
      headline: name,
      detail,
      planPrice: dollars(cents),
    })),
    subTotals: {
      services: total(quote.monthly.filter(({ section }) => section !== 'other')),
      otherServices: total(within('other')),
      savings: total(quote.savings),
      Totalmonthlycharges: 'Total monthly charges',
      Totalmonthlychargesprice: dollars(monthlyCents(quote)),
    },
    equipmentAndOnetimeCharges: quote.oneTime.map(({ name, cents, type, waived, instalments }) => ({
      offerName: name,
      price: dollars(cents),
      type,
      wavied: yesNo(waived),
      installmentOption: yesNo(instalments !== null),
      installments: instalments && toInstallments(instalments),
    })),
    equipmentAndOnetimeChargesTotal: total(quote.oneTime),
    taxAndOtherCharges: {
      taxAndotherCharges: quote.taxes.map(({ name, cents }) => ({ Name: name, price: dollars(cents) })),
      subTotalTaxCharges: total(quote.taxes),
    },
  };
}

/** A deposit is no change to what is bought, so it does not count. */
export function revisionOf(quote: Quote): string {
  const bought = { ...quote, oneTime: quote.oneTime.filter(({ deposit }) => !deposit) };
  return createHash('sha256').update(JSON.stringify(bought)).digest('hex').slice(0, 20);
}

export function toInstallments({ count, eachCents, lastCents }: Instalments): Installments {
  return { count, each: dollars(eachCents), last: dollars(lastCents) };
}

function numbered({ number = '' }: MonthlyCharge): { TN: string; displayTN: string } {
  return { TN: number, displayTN: number.replace(/(\d{3})(\d{3})/, '($1) $2-') };
}

function toPhoneInfo(charges: MonthlyCharge[]): PlanDetails['phoneInfo'] {
  const [plan] = plansIn({ monthly: charges });
  if (!plan) return null;
  const lines = charges.filter(({ source }) => source === 'plan' || source === 'line');
  const faxes = charges.filter(({ source }) => source === 'faxLines');
  const services = charges.filter((charge) => !lines.includes(charge) && !faxes.includes(charge));
  return {
    planName: plan.name,
    planPrice: dollars(plan.cents),
    noOfLines: lines.length,
    lines: lines.map((line) => ({ ...numbered(line), planName: line.description, total: dollars(line.cents) })),
    FaxLine: faxes.map((fax) => ({ ...numbered(fax), keyWord: 'FAX', prdName: fax.name, Price: dollars(fax.cents) })),
    phoneServices: services.map(({ name, cents }) => ({ Name: name, Rc: dollars(cents) })),
    subTotalPhoneServices: total(charges),
  };
}

function toTvInfo(charges: MonthlyCharge[]): PlanDetails['tvInfo'] {
  const [plan] = plansIn({ monthly: charges });
  if (!plan) return null;
  const packs = charges.filter(({ source }) => source !== 'plan' && source !== 'line' && isChannelPack(source));
  const services = charges.filter((charge) => charge !== plan && !packs.includes(charge));
  return {
    planName: plan.name,
    planPrice: dollars(plan.cents),
    tvServices: services.map(({ name, cents }) => ({ prdName: name, Price: dollars(cents) })),
    MovieChannelsPack: packs.map(({ name, cents }) => ({ channelName: name, Price: dollars(cents) })),
    MoviechannelsPackPrice: total(packs),
    subTotalTvServices: total(charges),
  };
}

import type { Choice, Choices, Plan, Tick, TvPlan as WireTvPlan } from '../../contract/cart.generated.ts';
import { dollars, yesNo } from '../../contract/values.ts';
import type { Product, TvPlan } from '../../data/catalogue.ts';
import { byGroup, GROUP_NAMES, type Group } from '../../data/product-groups.ts';
import { formatCents, spread } from '../../pricing/money.ts';
import { jointOfferCents, listCents, price, unitCents } from '../../pricing/price.ts';
import { bundleCents } from '../../pricing/quote.ts';
import { voiceOperationFor } from '../changes/bundle.ts';
import { chosen, onSale, tvPlansOnSale } from '../holdings.ts';
import { bundleId, mixOf, tvIsSold, voiceServicesAt, withMix, type Mix } from '../mix.ts';
import type { Basket } from '../selections.ts';
import { plansAt } from '../site.ts';
import { labelOf } from './labels.ts';
import { toInstallments } from './plan-details.ts';

const SUB_CHOICES = { desktop: 'BDVDESKPHONE', cordless: 'BDVIPPHONE', accessories: undefined } as const;

export function toChoices(basket: Basket): Choices {
  const { catalogue, site, selections } = basket;
  const mix = mixOf(selections);
  const [firstPlan] = plansAt(catalogue, site);
  const voiceServices = voiceServicesAt(basket);
  const tick = (offered: boolean, on: Partial<Mix>, off: Partial<Mix>): Tick => ({
    offered,
    withBID: bundleId({ ...mix, ...on }),
    withoutBID: bundleId({ ...mix, ...off }),
  });
  return {
    services: {
      internet: tick(firstPlan !== undefined, { planId: mix.planId ?? firstPlan?.id ?? null }, { planId: null }),
      phone: tick(voiceServices.length > 0, { voice: mix.voice ?? 'VOICE' }, { voice: null }),
      tv: tick(tvIsSold(basket), { tv: true }, { tv: false }),
    },
    plans: listPlans(basket),
    voiceKinds: voiceServices.map(({ kind, name, description, features, monthlyCents }) => ({
      kind,
      ProductName: name,
      ProdOfferDesc: description,
      FeatureList: features,
      Price: dollars(monthlyCents[selections.contract]),
      BundleId: bundleId({ ...mix, voice: kind }),
      BundleRC: bundlePrice(withMix(basket, { ...mix, voice: kind })),
      operation: voiceOperationFor(basket, { ...mix, voice: kind }),
    })),
    lineCounts: Array.from({ length: catalogue.voice.maxLines }, (_, index) => index + 1),
    subscriberTypes: catalogue.voice.subscriberTypes,
    tvViews: catalogue.tv.views,
    tvPlans: tvPlansOnSale(basket).map((plan) => toTvPlan(basket, plan)),
    maxPeopleCount: catalogue.tv.maxPeople,
    ...byGroup(GROUP_NAMES, (group) => listProducts(basket, group)),
  };
}

export function bundlePrice(basket: Basket): number {
  return dollars(bundleCents(price(basket)));
}

export function listPlans(basket: Basket): Plan[] {
  const { catalogue, site, selections } = basket;
  return plansAt(catalogue, site).map((plan) => {
    const mix = { ...mixOf(selections), planId: plan.id };
    const full = plan.monthlyCents[selections.contract];
    const cents = full - jointOfferCents(basket, plan);
    const withAutoPay = cents - catalogue.autoPay.centsOff;
    return {
      ProductId: plan.id,
      BundleId: bundleId(mix),
      ProductName: plan.name,
      ServiceType: plan.service === 'fibre' ? 'FIOS' : 'DSL',
      Contract: selections.contract,
      Price: dollars(cents),
      WasPrice: cents < full ? dollars(full) : null,
      APPFBPrice: dollars(withAutoPay),
      APPFBPriceText: `${monthlyText(withAutoPay)} ${catalogue.autoPay.condition}`,
      BundleRC: bundlePrice(withMix(basket, mix)),
      DOWNSPEED: plan.downloadMbps,
      UPSPEED: plan.uploadMbps,
      BestForPlan: { Name: plan.bestFor },
      Features: plan.features,
      PlanIncluded: plan.included.map(({ name, hint }) => ({ Name: name, toolTip: hint })),
      fccLabel: labelOf(basket, plan),
      IsSelected: yesNo(plan.id === selections.planId),
    };
  });
}

export function toTvPlan(basket: Basket, plan: TvPlan): WireTvPlan {
  const { selections } = withMix(basket, { ...mixOf(basket.selections), tv: true });
  const tv = selections.tv && { ...selections.tv, planId: plan.id };
  return {
    ProductId: plan.id,
    ProductName: plan.name,
    ProdOfferDesc: plan.description,
    Keyword: plan.type,
    TVView: plan.views,
    Price: dollars(plan.monthlyCents[selections.contract]),
    BundleRC: bundlePrice({ ...basket, selections: { ...selections, tv } }),
    Channels: plan.channels,
    CustomPacks: plan.customPacks ?? 0,
    IsSelected: yesNo(plan.id === basket.selections.tv?.planId),
  };
}

export function listProducts(basket: Basket, group: Group): Choice[] {
  const held = chosen(basket, group);
  return onSale(basket, group).map((product) => {
    const quantity = held.find((candidate) => candidate.product === product)?.quantity ?? 0;
    const cents = unitCents(basket, product);
    return {
      ProductId: product.id,
      ProductName: product.name,
      ProdOfferDesc: product.description ?? '',
      Price: dollars(cents),
      ListPrice: dollars(listCents(product)),
      PriceText: priceText(product, cents),
      Billing: product.oneTimeCents === undefined ? 'monthly' : 'once',
      installments: product.instalments && cents > 0 ? toInstallments(spread(cents, product.instalments)) : null,
      IsNone: product.none ?? false,
      IsSelected: yesNo(quantity > 0),
      Quantity: quantity,
      MaxQuantity: product.max ?? 1,
      FeatureList: product.features ?? [],
      RouterType: product.ownership,
      IPType: product.ipType,
      ImgUrl: product.image,
      Subcategory: product.phoneType,
      ProductSubChoice: product.phoneType && SUB_CHOICES[product.phoneType],
      HandsetRole: product.handsetRole,
    };
  });
}

export function monthlyText(cents: number): string {
  return cents === 0 ? 'Included' : `${formatCents(cents)}/mo`;
}

function priceText({ none, oneTimeCents }: Product, cents: number): string {
  if (none) return '';
  if (oneTimeCents === undefined) return monthlyText(cents);
  return cents === 0 ? 'Fee Waived' : formatCents(cents);
}

import type { BannerFlow, OrderContext } from '../contract/cart.generated.ts';
import type { Catalogue, InternetKind, Plan, Start } from '../data/catalogue.ts';
import { bundleId, findMix, voiceServicesAt, withMix, type Mix } from './mix.ts';
import { noSelections, type Selections } from './selections.ts';
import { plansAt, type CartSite } from './site.ts';

/** How a cart began. */
export interface Origin extends Pick<OrderContext, 'flow' | 'bannerFlow' | 'recommendedPlanId'> {
  bannerUnavailable: boolean;
  /** The price quote that the cart was made from. Such a cart may not change. */
  quoteNumber?: string;
}

export const PLAIN_ORIGIN: Origin = {
  flow: 'NON_BANNER_FLOW',
  bannerFlow: null,
  recommendedPlanId: null,
  bannerUnavailable: false,
};

const FLOWS: Record<BannerFlow, Omit<Mix, 'planId'> & { internet?: InternetKind }> = {
  DATA: { internet: 'fibre', voice: null, tv: false },
  HSI: { internet: 'hsi', voice: null, tv: false },
  BDV: { voice: 'BDV', tv: false },
  VIDEO: { voice: null, tv: true },
  DATA_BDV: { internet: 'fibre', voice: 'BDV', tv: false },
  FLEX: { internet: 'fibre', voice: null, tv: true },
  BDV_DATA_VIDEO: { internet: 'fibre', voice: 'BDV', tv: true },
};

export function defaultSelections(catalogue: Catalogue, site: CartSite): Selections {
  return {
    ...noSelections(),
    planId: plansAt(catalogue, site)[0]?.id ?? null,
    phoneTicked: voiceServicesAt({ catalogue, site }).length > 0,
  };
}

/** A banner's bundle if the address can get it, else a recommended one, else the defaults. */
export function startAt(catalogue: Catalogue, site: CartSite): { selections: Selections; origin: Origin } {
  const banner = catalogue.banners.find(({ id }) => id === site.bannerId);
  const advertised = banner && selectionsFor(catalogue, site, banner);
  if (advertised) {
    return { selections: advertised, origin: { ...PLAIN_ORIGIN, flow: 'BANNER_FLOW', bannerFlow: banner.flowType } };
  }

  const origin = { ...PLAIN_ORIGIN, bannerUnavailable: banner !== undefined };
  const advice = catalogue.recommendations.find(({ id }) => id === site.recommendation);
  const selections = advice && selectionsFor(catalogue, site, advice);
  if (!selections) return { selections: defaultSelections(catalogue, site), origin };
  return { selections, origin: { ...origin, flow: 'BUNDLE_OFFER_FLOW', recommendedPlanId: selections.planId } };
}

function selectionsFor(catalogue: Catalogue, site: CartSite, start: Start): Selections | undefined {
  const { internet, voice, tv } = FLOWS[start.flowType];
  const plans = plansAt(catalogue, site).filter(({ service }) => service === internet);
  const wanted = catalogue.plans.find(({ id }) => id === start.plan);
  const plan = nearest(plans, wanted);
  if (internet && !plan) return undefined;
  const mix = findMix({ catalogue, site }, bundleId({ planId: plan?.id ?? null, voice, tv }));
  return mix && withMix({ catalogue, site, selections: noSelections() }, mix).selections;
}

function nearest(plans: Plan[], wanted: Plan | undefined): Plan | undefined {
  if (wanted && plans.includes(wanted)) return wanted;
  const slower = plans.filter(({ downloadMbps }) => downloadMbps <= (wanted?.downloadMbps ?? 0));
  return slower.toSorted((a, b) => b.downloadMbps - a.downloadMbps)[0] ?? plans[0];
}

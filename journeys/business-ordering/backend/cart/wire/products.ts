import type { Bundle, Contract, Products, TvPlans } from '../../contract/cart.generated.ts';
import type { InternetKind } from '../../data/catalogue.ts';
import { planOf } from '../holdings.ts';
import { bundleId, flowTypeOf, lacksInternet, mixesAt, mixOf, servicesInCart, tvIsSold, withMix } from '../mix.ts';
import { noSelections, type Basket } from '../selections.ts';
import { internetAt } from '../site.ts';
import { bundlePrice, listPlans, listProducts, toTvPlan } from './choices.ts';

const CONTRACTS: Contract[] = ['TwoYears', 'MonthToMonth'];

export function toProducts(basket: Basket): Products {
  const Bundles = listBundles(basket);
  const withServices = (...mixes: string[]) => ({ Plans: Bundles.filter(({ SC }) => mixes.includes(SC)) });
  return {
    DataInfo: internetProducts(basket, 'fibre'),
    HSIBundleInfo: internetProducts(basket, 'hsi'),
    PhoneInfo: { Plans: Bundles.filter(({ Voice }) => Voice === 'PHONE') },
    BDVInfo: withServices('BDV'),
    BDVFIOSDP: withServices('DATA+BDV'),
    BDVFIOSTP: withServices('BDV+DATA+VIDEO'),
    FlexInfo: withServices('DATA+VIDEO'),
    Bundles,
  };
}

export function toTvPlans(basket: Basket): TvPlans {
  return {
    TVView: basket.selections.tv?.view ?? null,
    Plans: tvIsSold(basket) ? basket.catalogue.tv.plans.map((plan) => toTvPlan(basket, plan)) : [],
  };
}

function internetProducts(basket: Basket, kind: InternetKind): Products['DataInfo'] {
  const Plans = internetAt(basket.site) === kind ? listPlans(basket) : [];
  if (!Plans[0]) return { Plans, Routers: [] };
  const mix = mixOf(basket.selections);
  return {
    Plans,
    Routers: listProducts(withMix(basket, { ...mix, planId: mix.planId ?? Plans[0].ProductId }), 'routers'),
  };
}

function listBundles(basket: Basket): Bundle[] {
  const mixes = mixesAt(basket).filter(
    (mix) => mix.voice !== 'VOICE' && !lacksInternet(mix) && (mix.planId !== null || mix.voice !== null || mix.tv),
  );
  return CONTRACTS.flatMap((contract) =>
    mixes.map((mix) => {
      const bundle = withMix({ ...basket, selections: { ...noSelections(), contract } }, mix);
      const plan = planOf(bundle);
      return {
        BID: bundleId(mix),
        BundleRC: bundlePrice(bundle),
        Contract: contract,
        FlowType: flowTypeOf(bundle.selections),
        SC: servicesInCart(bundle),
        SpeedPKGID: mix.planId,
        DOWN_SPEED: plan?.downloadMbps ?? null,
        UP_SPEED: plan?.uploadMbps ?? null,
        Voice: bundle.selections.voice?.kind ?? null,
        TVPackagId: bundle.selections.tv?.planId ?? null,
      };
    }),
  );
}

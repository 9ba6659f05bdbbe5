import { dollars, yesNo } from '../contract/values.ts';
import type { Contract, Plan, Products, ProductType, Router } from '../contract/cart.generated.ts';
import type { InternetService } from '../data/catalogue.ts';
import type { Cart } from './cart.ts';

const CONTRACTS: Contract[] = ['TwoYears', 'MonthToMonth'];

export function productType(service: InternetService | null): ProductType | null {
  return service && ({ fibre: 'FIOSDATA', hsi: 'HSIDATA' } as const)[service];
}

export function listProducts(cart: Cart): Products {
  const of = (service: InternetService) =>
    cart.offer.service === service
      ? { Plans: listPlans(cart), Routers: listRouters(cart) }
      : { Plans: [], Routers: [] };
  return { DataInfo: of('fibre'), HSIBundleInfo: of('hsi') };
}

function listPlans(cart: Cart): Plan[] {
  return CONTRACTS.flatMap((contract) =>
    cart.offer.plans.map((plan) => ({
      BundleId: plan.id,
      ProductName: plan.name,
      ServiceType: plan.service === 'fibre' ? 'FIOS' : 'DSL',
      Contract: contract,
      Price: dollars(plan.monthlyCents[contract]),
      DOWNSPEED: plan.downloadMbps,
      UPSPEED: plan.uploadMbps,
      BestForPlan: { Name: plan.bestFor },
      Features: plan.features,
      IsSelected: yesNo(plan === cart.plan && contract === cart.contract),
    })),
  );
}

function listRouters(cart: Cart): Router[] {
  return cart.offer.routers.map((router) => ({
    ProductId: router.id,
    ProductName: router.name,
    ProdOfferDesc: router.description,
    RouterType: router.ownership,
    Price: dollars(router.cents),
    IsSelected: yesNo(router === cart.router),
  }));
}

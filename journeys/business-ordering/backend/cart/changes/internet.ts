import type { InternetChange } from '../../contract/cart.generated.ts';
import { available } from '../refusal.ts';
import type { Basket } from '../selections.ts';
import { plansAt } from '../site.ts';
import { pickMany, swap, swapOne } from './picks.ts';

export function changeInternet(basket: Basket, change: InternetChange): void {
  const { selections, catalogue, site } = basket;
  const before = selections.planId;
  for (const planChange of [change.DataSelection, change.DataPlanSelection]) {
    swap(planChange, [before], (id) => {
      selections.planId = id && available(plansAt(catalogue, site).find((plan) => plan.id === id)).id;
    });
  }
  swapOne(basket, 'routers', change.RouterSelection);
  swapOne(basket, 'extenders', change.ExtenderSelection);
  swapOne(basket, 'installations', change.InstallationSelection);
  swapOne(basket, 'additionalRouters', change.AddlRouterSelection);
  swapOne(basket, 'ipAddresses', change.AddlDataPlanSelection);
  pickMany(basket, 'securityAndStorage', change.SelectedVASPlans);
  pickMany(basket, 'support', change.SelectedPPS);
}

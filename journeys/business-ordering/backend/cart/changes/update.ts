import type { CartUpdateRequest } from '../../contract/cart.generated.ts';
import type { Service } from '../../data/product-groups.ts';
import { servicesOf } from '../holdings.ts';
import { bundleId, mixOf } from '../mix.ts';
import { notAvailable } from '../refusal.ts';
import type { Basket } from '../selections.ts';
import { changeAddOns } from './add-ons.ts';
import { setBundle } from './bundle.ts';
import { changeInternet } from './internet.ts';
import { swap } from './picks.ts';
import { changeTv } from './tv.ts';
import { changeVoice } from './voice.ts';

const SERVICES: Record<CartUpdateRequest['ProductType'], Service[]> = {
  FIOSDATA: ['fibre'],
  FIOS: ['fibre'],
  HSIDATA: ['hsi'],
  HSI: ['hsi'],
  TV: ['tv'],
  BDV: ['BDV', 'BDVW'],
  VOICE: ['PHONE', 'BDV', 'BDVW'],
  VAS: ['fibre', 'hsi', 'PHONE', 'BDV', 'BDVW', 'tv'],
};

export function applyUpdate(basket: Basket, { ProductType, ModelPost: change }: CartUpdateRequest): void {
  for (const bundle of [change.BundleSelection, change.BdvBundleSelection]) {
    swap(bundle, [bundleId(mixOf(basket.selections))], (id) => setBundle(basket, id));
  }
  if (!servicesOf(basket).some((service) => SERVICES[ProductType].includes(service))) throw notAvailable();
  changeInternet(basket, change);
  changeVoice(basket, change);
  changeTv(basket, change);
  changeAddOns(basket, change);
}

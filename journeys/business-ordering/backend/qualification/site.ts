import { oneLine } from '../addresses/text.ts';
import type { CartSite } from '../cart/site.ts';
import type { Place } from './locate.ts';

/** What a cart needs to know about the place. */
export function siteOf({ address, traits, maxMbps }: Place): CartSite {
  return {
    address: { ...address, unit: address.unit || undefined, line: oneLine(address) },
    contact: {},
    fibre: traits.includes('fibre'),
    hsi: traits.includes('hsi'),
    phone: traits.includes('phone'),
    bdv: traits.includes('bdv'),
    tv: traits.includes('tv'),
    maxDownloadMbps: maxMbps,
    noPlans: traits.includes('no-plans'),
    noNumbers: traits.includes('no-numbers'),
    jointOffer: traits.includes('fibre') && traits.includes('joint-offer'),
    speedType: traits.includes('vdsl') ? 'VDSL1' : undefined,
  };
}

import { oneLine } from '../addresses/text.ts';
import type { Trait } from '../addresses/traits.ts';
import type { CartSite } from '../cart/site.ts';
import type { Place } from './locate.ts';

// The shop turns these visitors away, and an empty offer keeps them from ordering by the back door.
const NOTHING_ON_SALE: Trait[] = ['no-plans', 'ambiguous', 'offline-only', 'out-of-franchise'];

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
    noPlans: traits.some((trait) => NOTHING_ON_SALE.includes(trait)),
    noNumbers: traits.includes('no-numbers'),
    winback: traits.includes('winback'),
    voiceOffline: traits.includes('voice-offline'),
    jointOffer: traits.includes('fibre') && traits.includes('joint-offer'),
    speedType: traits.includes('vdsl') ? 'VDSL1' : undefined,
  };
}

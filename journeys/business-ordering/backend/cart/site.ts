import type { Catalogue, InternetKind, Plan } from '../data/catalogue.ts';

/** What an address can get, and what is known of the visitor who asked. Carts store it as JSON. */
export interface CartSite {
  address: { line: string; street: string; unit?: string; city: string; state: string; zip: string };
  contact: { email?: string; phone?: string };
  fibre: boolean;
  hsi: boolean;
  phone: boolean;
  bdv: boolean;
  tv: boolean;
  /** Faster plans are not sold here. */
  maxDownloadMbps?: number;
  /** Covered, but with no internet plan on sale. */
  noPlans?: boolean;
  /** No phone numbers can be given out here. */
  noNumbers?: boolean;
  /** The business is with another carrier, and may keep its number. */
  winback?: boolean;
  /** Phone service here cannot be set up online. */
  voiceOffline?: boolean;
  jointOffer?: boolean;
  speedType?: string;
  campaignCode?: string;
  bannerId?: string;
  /** An A/B result. The catalogue's `recommendations` say what it stands for. */
  recommendation?: string;
}

type Coverage = Pick<CartSite, 'fibre' | 'hsi' | 'maxDownloadMbps' | 'noPlans'>;

/** Where there is fibre, copper is not sold. */
export function internetAt({ fibre, hsi }: Coverage): InternetKind | null {
  return fibre ? 'fibre' : hsi ? 'hsi' : null;
}

export function plansAt(catalogue: Catalogue, site: Coverage): Plan[] {
  if (site.noPlans) return [];
  return catalogue.plans.filter(
    ({ service, downloadMbps }) => service === internetAt(site) && downloadMbps <= (site.maxDownloadMbps ?? Infinity),
  );
}

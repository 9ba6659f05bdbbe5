import type { QualificationRow } from '../addresses/tables.ts';
import type { Trait } from '../addresses/traits.ts';
import { loadCart } from '../cart/cart.ts';
import { plansAt } from '../cart/site.ts';
import type { Context } from '../context.ts';
import type { PlanSummary, Qualification } from '../contract/addresses.generated.ts';
import { yesNo } from '../contract/values.ts';
import { hashOf } from '../visits/secrets.ts';
import { listCandidates } from './candidates.ts';
import type { Place } from './locate.ts';
import { describeJointOffer } from './offers.ts';
import { hasPendingOrder } from './pending-orders.ts';
import { maskedQuotes } from './quotes.ts';
import { siteOf } from './site.ts';

export type Findings = Required<Omit<Qualification, 'sessionId'>>;

const SLOW_CHECK_REPEATS = 2;

export function needsRetry({ repeats }: QualificationRow, { traits }: Place): boolean {
  return traits.includes('stuck-check') || (traits.includes('slow-check') && repeats < SLOW_CHECK_REPEATS);
}

function configuredUrl({ config: { urls } }: Context['tools'], name: string): string | null {
  const url: unknown = typeof urls === 'object' && urls !== null ? Reflect.get(urls, name) : undefined;
  return typeof url === 'string' ? url : null;
}

export async function describeQualification(context: Context, row: QualificationRow, place: Place): Promise<Findings> {
  const { db, catalogue, tools } = context;
  const has = (trait: Trait) => place.traits.includes(trait);
  const flag = (trait: Trait) => yesNo(has(trait));

  const site = siteOf(place);
  const cart = await loadCart(db, catalogue, row.cart_id);
  const jointoffer = describeJointOffer(catalogue, cart.site.jointOffer === true);
  const plans = plansAt(catalogue, site).map(({ id, name }): PlanSummary => ({
    BundleId: id,
    ProductName: name,
    ServiceType: site.fibre ? 'FIOS' : 'DSL',
  }));
  const { city, state } = place.address;

  return {
    GUISessionId: row.id,
    GUIEncryptSessionId: hashOf(row.id),
    AddressIdPresent: yesNo(place.listed !== undefined),
    RedirectToNextPage: plans.length > 0,
    Qualified: has('5g'),
    QualifiedCBand: has('c-band'),
    Qualified_4g: has('lte'),
    IDEQualified: flag('dedicated'),
    IsETFBuyOutQualified: flag('fee-buyout'),
    FiveGRedirectUrl: configuredUrl(tools, 'fiveG'),
    LTERedirectUrl: configuredUrl(tools, 'lte'),
    OOF: has('out-of-franchise'),
    BaseAddressBlocked: has('unit-required') && place.listed?.unit === null,
    HasExistingService: flag('existing-service'),
    HasPendingOrder: yesNo(await hasPendingOrder(context, place)),
    HasError: has('check-fails'),
    Retry: needsRetry(row, place),
    HasMultipleAddress: has('ambiguous'),
    AddressList: await listCandidates(db, place.candidates),
    LQPost: {
      FiOSDataStatus: flag('fibre'),
      HSIStatus: flag('hsi'),
      PhoneStatus: flag('phone'),
      bdvStatus: flag('bdv'),
      FiOSTVStatus: flag('tv'),
      SpeedType: has('vdsl') ? 'VDSL1' : '',
      EnableJointOffer: jointoffer.JointofferStatus,
      Is_BaltimoreDCzipcode: yesNo(state === 'DC' || (state === 'MD' && city.toUpperCase() === 'BALTIMORE')),
      GUISessionID: row.id,
      Address: site.address.line,
      S2SLBO: flag('offline-only'),
    },
    DataInfo: { Plans: site.fibre ? plans : [] },
    HSIBundleInfo: { Plans: site.fibre ? [] : plans },
    VBMQuotes: await maskedQuotes(db, place),
    jointoffer,
    ServiceAddress: place.address,
  };
}

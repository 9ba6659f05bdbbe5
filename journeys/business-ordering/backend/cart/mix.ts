import type { FlowType, VoiceKind } from '../contract/cart.generated.ts';
import type { VoiceService } from '../data/catalogue.ts';
import { planOf } from './holdings.ts';
import type { Basket, Line, Selections, Voice } from './selections.ts';
import { internetAt, plansAt } from './site.ts';

/** Which services are ticked. A voice of VOICE is ticked, with its kind still to choose. */
export interface Mix {
  planId: string | null;
  voice: VoiceKind | 'VOICE' | null;
  tv: boolean;
}

type Place = Pick<Basket, 'catalogue' | 'site'>;

export function mixOf({ planId, phoneTicked, voice, tv }: Selections): Mix {
  return { planId, voice: voice?.kind ?? (phoneTicked ? 'VOICE' : null), tv: tv !== null };
}

/** Plan ids are in lower case, so no two mixes share an id. */
export function bundleId({ planId, voice, tv }: Mix): string {
  return [planId, voice, tv && 'VIDEO'].filter(Boolean).join('.') || 'NONE';
}

/** Neither digital voice nor TV runs over copper. */
export function voiceServicesAt({ catalogue, site }: Place): VoiceService[] {
  const digital = site.bdv && internetAt(site) !== 'hsi';
  return catalogue.voice.kinds.filter(({ kind }) => (kind === 'PHONE' ? site.phone : digital));
}

export function tvIsSold({ site }: Place): boolean {
  return site.tv && internetAt(site) !== 'hsi';
}

/** Every mix that a cart here can hold, including those that it passes through while boxes are being ticked. */
export function mixesAt(place: Place): Mix[] {
  const planIds = [null, ...plansAt(place.catalogue, place.site).map(({ id }) => id)];
  const kinds = voiceServicesAt(place).map(({ kind }) => kind);
  const voices: Mix['voice'][] = kinds.length > 0 ? [null, 'VOICE', ...kinds] : [null];
  const tvs = tvIsSold(place) ? [false, true] : [false];
  return planIds.flatMap((planId) => voices.flatMap((voice) => tvs.map((tv) => ({ planId, voice, tv }))));
}

export function findMix(place: Place, id: string): Mix | undefined {
  return mixesAt(place).find((mix) => bundleId(mix) === id);
}

export function lacksInternet({ planId, voice, tv }: Mix): boolean {
  return planId === null && voice !== null && tv;
}

export function flowTypeOf({ planId, voice, tv }: Selections): FlowType {
  if (planId === null) return 'STANDALONE';
  if (voice) return tv ? 'TRIPLE_BUNDLE' : 'DOUBLE_BUNDLE';
  return tv ? 'DOUBLE_FLEX' : 'STANDALONE';
}

export function servicesInCart(basket: Basket): string {
  const { voice, tv } = basket.selections;
  const plan = planOf(basket);
  const data = plan && (plan.service === 'fibre' ? 'DATA' : 'HSI');
  const phone = voice && (voice.kind === 'PHONE' ? 'PHONE' : 'BDV');
  return (tv ? [phone, data, 'VIDEO'] : [data, phone]).filter(Boolean).join('+');
}

/** The basket with another mix. A service that stays keeps its choices; `settle` drops those that no longer fit. */
export function withMix(basket: Basket, { planId, voice: kind, tv }: Mix): Basket {
  const { selections, catalogue } = basket;
  const newTv = {
    planId: catalogue.tv.defaultPlan,
    view: null,
    people: null,
    dish: 'NA',
    termsAccepted: false,
  } as const;
  return {
    ...basket,
    selections: {
      ...selections,
      planId,
      phoneTicked: kind !== null,
      voice: kind === null || kind === 'VOICE' ? null : { ...(selections.voice ?? newVoice(basket)), kind },
      tv: tv ? (selections.tv ?? newTv) : null,
    },
  };
}

export function newLine({ catalogue: { voice } }: Place): Line {
  const [{ id: planId }] = voice.linePlans;
  return { number: null, planId, device: 'desktop', subscriberType: voice.subscriberTypes[0].id, email: null };
}

function newVoice(place: Place): Omit<Voice, 'kind'> {
  return {
    lines: [newLine(place)],
    faxNumber: null,
    equipmentChoice: null,
    listing: {},
    globalValues: [],
    accepted911: false,
    equipmentVisited: false,
    featuresVisited: false,
  };
}

import type {
  BroadbandLabel,
  Contract,
  Device,
  Dish,
  ListingChange,
  Selections as WireSelections,
  VoiceKind,
} from '../contract/cart.generated.ts';
import type { Catalogue } from '../data/catalogue.ts';
import type { Group } from '../data/product-groups.ts';
import type { CartSite } from './site.ts';

export interface Line {
  /** Null only between a change and the allocation of its numbers. */
  number: string | null;
  planId: string;
  device: Device;
  subscriberType: string;
  email: string | null;
}

export interface Voice {
  kind: VoiceKind;
  lines: Line[];
  faxNumber: string | null;
  equipmentChoice: WireSelections['equipmentChoice'];
  /** While the kind is standard phone: the equipment chosen for digital voice, which comes back with it. */
  setAside?: { equipmentChoice: WireSelections['equipmentChoice']; phones: Pick[] };
  listing: ListingChange;
  globalValues: WireSelections['GlobalValues'];
  accepted911: boolean;
  equipmentVisited: boolean;
  featuresVisited: boolean;
}

export interface Tv {
  planId: string;
  view: string | null;
  people: number | null;
  dish: Dish;
  termsAccepted: boolean;
}

/** A product that the visitor chose. A default that they have left alone is not one. */
export interface Pick {
  group: Group;
  id: string;
  quantity: number;
  /** For a phone, the numbers that the visitor asked it to ring on. */
  numbers?: string[];
}

/** Everything that a visitor has chosen. Carts store it as JSON, so a change of shape needs a migration. */
export interface Selections {
  contract: Contract;
  planId: string | null;
  /** Phone service can be ticked before its kind is chosen. */
  phoneTicked: boolean;
  voice: Voice | null;
  tv: Tv | null;
  picks: Pick[];
  techTeamUser: WireSelections['techTeamUser'];
  webListing: WireSelections['webListing'];
  label: BroadbandLabel | null;
}

/** All that the rules and the prices depend on. */
export interface Basket {
  catalogue: Catalogue;
  site: CartSite;
  selections: Selections;
}

export function noSelections(): Selections {
  return {
    contract: 'TwoYears',
    planId: null,
    phoneTicked: false,
    voice: null,
    tv: null,
    picks: [],
    techTeamUser: null,
    webListing: null,
    label: null,
  };
}

export function lineNumbers({ voice }: Selections): string[] {
  return voice?.lines.flatMap(({ number }) => number ?? []) ?? [];
}

export function allNumbers(selections: Selections): string[] {
  const fax = selections.voice?.faxNumber;
  return [...lineNumbers(selections), ...(fax ? [fax] : [])];
}

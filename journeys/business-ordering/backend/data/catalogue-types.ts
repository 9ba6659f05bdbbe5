import type { BannerFlow, Contract, VoiceKind } from '../contract/cart.generated.ts';
import type { Group, Section, Service } from './product-groups.ts';

// catalogue.schema.json describes each key.

export type InternetKind = 'fibre' | 'hsi';
type ByTerm = Record<Contract, number>;

export interface Named {
  id: string;
  name: string;
}

export interface Plan extends Named {
  service: InternetKind;
  downloadMbps: number;
  uploadMbps: number;
  gigabit?: boolean;
  monthlyCents: ByTerm;
  bestFor: string;
  features: string[];
  included: { name: string; hint: string }[];
  label: {
    typicalDownloadMbps: number;
    typicalUploadMbps: number;
    typicalLatencyMs: number;
    dataIncluded: string;
    template: string[];
  };
}

export interface VoiceService {
  kind: VoiceKind;
  name: string;
  description: string;
  features: string[];
  monthlyCents: ByTerm;
}

export interface LinePlan extends Named {
  cents: number;
}

export interface TvPlan extends Named {
  description: string;
  type: string;
  views: string[];
  channels: number;
  customPacks?: number;
  monthlyCents: ByTerm;
}

export interface Product extends Named {
  billedAs?: string;
  description?: string;
  features?: string[];
  monthlyCents?: number;
  oneTimeCents?: number;
  none?: boolean;
  default?: boolean;
  soldWith?: Service[];
  includedWith?: string[];
  waivedOn?: Contract[];
  instalments?: number;
  max?: number;
  selfInstall?: boolean;
  ownership?: 'rent' | 'buy' | 'own';
  ipType?: 'Dynamic' | 'Static';
  phoneType?: 'desktop' | 'cordless' | 'accessories';
  handsetRole?: 'base' | 'additional';
  image?: string;
}

/** What a banner or an A/B result starts a cart with. */
export interface Start {
  id: string;
  flowType: BannerFlow;
  plan?: string;
}

export interface Slot {
  code: string;
  from: string;
  to: string;
  capacity: number;
}

export interface Schedule {
  note: string;
  slots: Slot[];
}

export interface Installation {
  timeZone: string;
  leadDays: number;
  windowDays: number;
  weekdays: string[];
  closedOn: string[];
  holdMinutes: number;
  technician: Schedule;
  self: Schedule;
  siteHealth: { id: string; text: string }[];
}

export interface PriceQuote {
  number: string;
  contract: Contract;
  plan?: string;
  voice?: { kind: VoiceKind; lines: number };
  products: Record<string, number>;
}

type AtLeastOne<Item> = [Item, ...Item[]];

export interface Catalogue {
  servedStates: string[];
  blockedPhoneNumbers: string[];
  activation: { name: string; cents: number };
  autoPay: { centsOff: number; condition: string };
  jointOffer: { name: string; detail: string; centsOff: number; gigabitCentsOff: number };
  statementCredit: { cents: number; text: string; campaigns: { code: string; from?: string; until: string }[] };
  legal: string[];
  terms: { text: string; contract?: Contract; soldWith?: Service[]; notOnVdsl?: boolean }[];
  oneTimeInstalments: number;
  installation: Installation;
  priceQuotes: PriceQuote[];
  plans: Plan[];
  voice: {
    maxLines: number;
    kinds: VoiceService[];
    linePlans: AtLeastOne<LinePlan>;
    subscriberTypes: AtLeastOne<Named>;
    yellowPageHeadings: Named[];
  };
  numbers: { holdDays: number; areaCodes: { state: string; codes: string[] }[] };
  tv: { defaultPlan: string; maxPeople: number; views: (Named & { description: string })[]; plans: TvPlan[] };
  products: Record<Group, Product[]>;
  webListings: { categories: Named[]; paidPhoneNumbers: string[] };
  bundles: { name: string; detail: string; services: Service[]; centsOff: ByTerm }[];
  banners: Start[];
  recommendations: Start[];
  taxes: { name: string; on: Section[]; basisPoints?: number; centsPerLine?: number }[];
}

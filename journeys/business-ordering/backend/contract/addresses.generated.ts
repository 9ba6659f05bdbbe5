// Generated from openapi/addresses.json by `npx vitest run wire-types --update`. Do not edit.

export type YesNo = 'Y' | 'N';
export type OptionalText = string | null;
export type Contract = 'TwoYears' | 'MonthToMonth';
export type Dollars = number;

export interface Operations {
  findZips: {
    query: {
      zip?: string;
    };
    body: unknown;
    reply: ZipList;
  };
  findStreets: {
    query: {
      zip: string;
      street?: string;
    };
    body: unknown;
    reply: StreetList;
  };
  findUnits: {
    query: {
      ntasAddrID: string;
      unit?: string;
    };
    body: unknown;
    reply: UnitList;
  };
  qualifyAddress: {
    query: {
      BDVCETC?: YesNo;
      cetctest?: YesNo;
    };
    body: QualificationRequest;
    reply: Qualification;
  };
}
export interface ZipList {
  zips: Zip[];
}
export interface Zip {
  zip: string;
  city: string;
  altCity: string;
  state: string;
}
export interface StreetList {
  addressesbau: StreetAddress[];
}
export interface StreetAddress {
  ntasAddrID: string;
  baseAddressId: string;
  houseNumber: string;
  streetName: string;
  dispstr: string;
  disprawstr: string;
  muni: string;
  state: string;
  zip: string;
}
export interface UnitList {
  unitDetails: Unit[];
  total: number;
}
export interface Unit {
  addressId: string;
  baseAddressId: string;
  sublocation: string;
}
export interface QualificationRequest {
  zipCode: string;
  city?: OptionalText;
  state?: OptionalText;
  streetAddress?: OptionalText;
  houseNumber?: OptionalText;
  streetName?: OptionalText;
  unit?: OptionalText;
  AddressID?: OptionalText;
  BaseAddressID?: OptionalText;
  TelephNoLQ?: OptionalText;
  EmailLQ?: OptionalText;
  GUID?: OptionalText;
  page_URL?: OptionalText;
  JourneyEntryURL?: OptionalText;
  campaign_Id?: OptionalText;
  ABLogicValue?: OptionalText;
  ProductRecommend?: OptionalText;
  smbBannerId?: OptionalText;
  BaselocationId?: OptionalText;
  SublocationId?: OptionalText;
  Retry?: YesNo;
  SkipPendingOrderFlag?: YesNo;
  FiosTVReStructure?: YesNo;
}
export interface Qualification {
  sessionId: string;
  AddressIdPresent: YesNo;
  RedirectToNextPage: boolean;
  Qualified: boolean;
  QualifiedCBand: boolean;
  Qualified_4g: boolean;
  IDEQualified: YesNo;
  OOF: boolean;
  HasPendingOrder: YesNo;
  LQPost: WiredServices;
  DataInfo: FibreProducts;
  HasError: boolean;
  Retry: boolean;
  HasMultipleAddress: boolean;
  HasExistingService: YesNo;
}
export interface WiredServices {
  FiOSDataStatus: YesNo;
  HSIStatus: YesNo;
  Address: string;
  S2SLBO: YesNo;
}
export interface FibreProducts {
  Plans: Plan[];
  Routers: Router[];
}
export interface Plan {
  BundleId: string;
  ProductName: string;
  ServiceType: 'FIOS' | 'DSL';
  Contract: Contract;
  Price: Dollars;
  DOWNSPEED: number;
  UPSPEED: number;
  BestForPlan: {
    Name: string;
  };
  Features: string[];
  IsSelected: YesNo;
}
export interface Router {
  ProductId: string;
  ProductName: string;
  ProdOfferDesc: string;
  RouterType: 'rent' | 'buy' | 'own';
  Price: Dollars;
  IsSelected: YesNo;
}

// Generated from openapi/addresses.json by `npx vitest run wire-types --update`. Do not edit.

export type YesNo = 'Y' | 'N';
export type OptionalText = string | null;
export type Dollars = number;

export interface Operations {
  findZips: {
    query: {
      zip?: string;
    };
    body: unknown;
    reply: ZipList;
  };
  checkFibreByZip: {
    query: {
      zip: string;
    };
    body: unknown;
    reply: ZipFibre;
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
      offset?: string;
    };
    body: unknown;
    reply: UnitList;
  };
  findUnitsByLocation: {
    query: {
      locationId: string;
      unit?: string;
      size?: string;
      offset?: string;
    };
    body: unknown;
    reply: LocationUnitList;
  };
  findCurrentLocation: {
    query: unknown;
    body: Position;
    reply: LocationList;
  };
  lookUpLocation: {
    query: unknown;
    body: LocationRequest;
    reply: LocationList;
  };
  qualifyAddress: {
    query: {
      BDVCETC?: YesNo;
      cetctest?: YesNo;
    };
    body: QualificationRequest;
    reply: Qualification;
  };
  checkAvailability: {
    query: unknown;
    body: FollowUpRequest | null;
    reply: Availability;
  };
  checkPendingOrder: {
    query: unknown;
    body: FollowUpRequest | null;
    reply: PendingOrder;
  };
  getQualificationDetails: {
    query: {
      cid?: string;
      scartid?: string;
    };
    body: unknown;
    reply: QualificationDetails;
  };
  checkJointOffer: {
    query: unknown;
    body: JointOfferRequest;
    reply: JointOffer;
  };
  checkWirelessOffer: {
    query: unknown;
    body: WirelessOfferRequest;
    reply: WirelessOffer;
  };
  checkQuoteNumber: {
    query: unknown;
    body: QuoteNumberRequest;
    reply: QuoteNumberCheck;
  };
  listSampleAddresses: {
    query: unknown;
    body: unknown;
    reply: SampleList;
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
export interface ZipFibre {
  zip: string;
  FiosQualified: YesNo;
}
export interface StreetList {
  addressesbau: StreetAddress[];
}
export interface StreetAddress {
  ntasAddrID: string;
  baseAddressId: string;
  locusID: string;
  houseNumber: string;
  streetName: string;
  dispstr: string;
  disprawstr: string;
  sublocation?: string;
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
  location_id: string;
  sublocation: string;
  IsUnitNtasIdPresent: YesNo;
}
export interface LocationUnitList {
  data: {
    unitDetails: Unit[];
  };
  totalHits: number;
}
export interface Position {
  latitude: number;
  longitude: number;
}
export interface LocationList {
  addressInfo: Location[];
}
export interface Location {
  standardizedAddress: StandardizedAddress;
  zip: Zip;
  street: StreetAddress;
}
export interface StandardizedAddress {
  locationId: string;
  formattedAddress: string;
  addressLine1: string;
  premiseNumber: string;
  streetName: string;
  city: string;
  stateProvince: string;
  postalCodeBase: string;
  latLong: string | null;
  addressRecordType: 'H' | 'S';
}
export interface LocationRequest {
  location: string;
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
  SublocationId?: OptionalText;
  BaselocationId?: OptionalText;
  TelephNoLQ?: string | null;
  EmailLQ?: string | null;
  GUID?: OptionalText;
  page_URL?: OptionalText;
  JourneyEntryURL?: OptionalText;
  campaign_Id?: OptionalText;
  ABLogicValue?: OptionalText;
  ProductRecommend?: OptionalText;
  smbBannerId?: OptionalText;
  Retry?: YesNo;
  SkipPendingOrderFlag?: YesNo;
  FiosTVReStructure?: YesNo;
  BotCheckToken: string;
}
export interface Qualification {
  sessionId: string;
  GUISessionId: string;
  GUIEncryptSessionId: string;
  AddressIdPresent: YesNo;
  RedirectToNextPage: boolean;
  Qualified: boolean;
  QualifiedCBand: boolean;
  Qualified_4g: boolean;
  IDEQualified: YesNo;
  IsETFBuyOutQualified: YesNo;
  FiveGRedirectUrl: string | null;
  LTERedirectUrl: string | null;
  OOF: boolean;
  BaseAddressBlocked: boolean;
  HasExistingService: YesNo;
  HasPendingOrder?: YesNo;
  HasError: boolean;
  Retry: boolean;
  HasMultipleAddress: boolean;
  AddressList: Candidate[];
  LQPost: WiredServices;
  DataInfo: PlanList;
  HSIBundleInfo: PlanList;
  VBMQuotes: Quotes;
  jointoffer: JointOffer;
  ServiceAddress: ServiceAddress;
}
export interface Candidate {
  AddressId: string;
  BaseStreet: string;
  ParsedRawString: string;
  CommunityName: string;
  ZipCode: string;
  UnitType: string;
  ElevationType: string;
}
export interface WiredServices {
  FiOSDataStatus: YesNo;
  HSIStatus: YesNo;
  PhoneStatus: YesNo;
  bdvStatus: YesNo;
  FiOSTVStatus: YesNo;
  SpeedType: 'VDSL1' | '';
  EnableJointOffer: YesNo;
  Is_BaltimoreDCzipcode: YesNo;
  GUISessionID: string;
  Address: string;
  S2SLBO: YesNo;
}
export interface PlanList {
  Plans: PlanSummary[];
}
export interface PlanSummary {
  BundleId: string;
  ProductName: string;
  ServiceType: 'FIOS' | 'DSL';
}
export interface Quotes {
  quoteResultsField: {
    priceQuotesSetField: Quote[];
  };
}
export interface Quote {
  quoteNumberField: string;
  monField: string;
}
export interface JointOffer {
  JointofferStatus: YesNo;
  JointOfferPrice: Dollars | null;
  OneGigSpeedPrice: Dollars | null;
}
export interface ServiceAddress {
  street: string;
  unit: string;
  city: string;
  state: string;
  zip: string;
}
export interface FollowUpRequest {
  zipCode?: OptionalText;
  city?: OptionalText;
  state?: OptionalText;
  streetAddress?: OptionalText;
  houseNumber?: OptionalText;
  streetName?: OptionalText;
  unit?: OptionalText;
  AddressID?: OptionalText;
  BaseAddressID?: OptionalText;
  SublocationId?: OptionalText;
  BaselocationId?: OptionalText;
  TelephNoLQ?: OptionalText;
  EmailLQ?: OptionalText;
  GUID?: OptionalText;
  page_URL?: OptionalText;
  JourneyEntryURL?: OptionalText;
  campaign_Id?: OptionalText;
  ABLogicValue?: OptionalText;
  ProductRecommend?: OptionalText;
  smbBannerId?: OptionalText;
  Retry?: OptionalText;
  SkipPendingOrderFlag?: OptionalText;
  FiosTVReStructure?: OptionalText;
  BotCheckToken?: OptionalText;
}
export interface Availability {
  VBMQuotes: Quotes;
  jointoffer: JointOffer;
}
export interface PendingOrder {
  HasPendingOrder: YesNo;
}
export interface QualificationDetails {
  HasExistingService: YesNo;
  HasPendingOrder: YesNo;
  HSIStatus: YesNo;
  FiOSDataStatus: YesNo;
  IDEQualified: YesNo;
  Qualification: Qualification | null;
}
export interface JointOfferRequest {
  BTNumber: string;
}
export interface WirelessOfferRequest {
  BTN: string;
}
export interface WirelessOffer {
  status: 'PENDING' | 'SUCCESS' | 'FAILURE';
}
export interface QuoteNumberRequest {
  PriceQuoteNumber: string;
}
export interface QuoteNumberCheck {
  IsValid: boolean;
  PriceQuoteNumber: string | null;
}
export interface SampleList {
  groups: SampleGroup[];
}
export interface SampleGroup {
  title: string;
  samples: Sample[];
}
export interface Sample {
  id: string;
  label: string;
  zip: Zip;
  street: StreetAddress | null;
  streetText: string;
  unit: Unit | null;
  noUnit: boolean;
  phone: string;
  email: string;
  source: string | null;
  quoteNumbers: string[];
  position: Position | null;
}

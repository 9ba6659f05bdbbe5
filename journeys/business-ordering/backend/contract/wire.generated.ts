// Generated from openapi.json by `npx vitest run wire-types --update`. Do not edit.

export type YesNo = 'Y' | 'N';
export type OptionalText = string | null;
export type Contract = 'TwoYears' | 'MonthToMonth';
export type Dollars = number;
export type BundleReply = CartDetails | 'Fail';
export type ProductType = 'FIOSDATA' | 'HSIDATA';
export type PersonName = string;
export type ValidationStatus = 'VALID' | 'INVALID';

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
  getProducts: {
    query: unknown;
    body: unknown;
    reply: Products;
  };
  selectBundle: {
    query: unknown;
    body: BundleRequest;
    reply: BundleReply;
  };
  updateCart: {
    query: unknown;
    body: CartUpdateRequest;
    reply: CartUpdateReply;
  };
  getCart: {
    query: unknown;
    body: unknown;
    reply: CartDetails;
  };
  saveBusiness: {
    query: unknown;
    body: BusinessRequest;
    reply: BusinessReply;
  };
  submitOrder: {
    query: unknown;
    body: SubmitRequest | null;
    reply: SubmitReply;
  };
  getOrderStatus: {
    query: unknown;
    body: unknown;
    reply: Order;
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
export interface Products {
  DataInfo: FibreProducts;
  HSIBundleInfo: HsiProducts;
}
export interface HsiProducts {
  Plans: Plan[];
  Routers: Router[];
}
export interface BundleRequest {
  bundleID?: string;
  contract: Contract;
  tvID?: string;
  nLines?: string;
  hcid?: string;
  ptype?: string;
  bRc?: string;
  upselSelected?: string;
}
export interface CartDetails {
  planDetails: PlanDetails;
}
export interface PlanDetails {
  svc_orderNo?: string;
  headerInfo: {
    Title: string;
    Price: Dollars;
    BundlePrice: Dollars;
    ServiceType: 'FIOSDATA' | 'HSIDATA' | null;
    contract: Contract;
  };
  selections: {
    BundleId: string | null;
    RouterId: string | null;
  };
  dataInfo: {
    planName: string;
    planPrice: Dollars;
  };
  otherServices: MonthlyCharge[];
  subTotals: {
    services: Dollars;
    otherServices: Dollars;
    Totalmonthlychargesprice: Dollars;
  };
  equipmentAndOnetimeCharges: OneTimeCharge[];
  equipmentAndOnetimeChargesTotal: Dollars;
}
export interface MonthlyCharge {
  Product: string;
  ProdOfferDesc: string;
  price: Dollars;
}
export interface OneTimeCharge {
  offerName: string;
  price: Dollars;
  type: 'equipment' | 'fee';
  wavied: YesNo;
}
export interface CartUpdateRequest {
  ProductType: ProductType;
  ModelPost: {
    RouterSelection: {
      OldID?: OptionalText;
      NewID?: OptionalText;
    };
  };
}
export interface CartUpdateReply {
  Status: 'SUCCESS' | 'FAILURE';
  ErrorCode?: 'NOT_AVAILABLE' | 'STALE_OLD_ID' | 'ORDER_PLACED';
  ErrorMessage?: string;
}
export interface BusinessRequest {
  firstName: PersonName;
  lastName: PersonName;
  businessName: string;
  email: string;
  phoneNumber: string;
  selectedMailType?: 'E';
  'businessInfo.selected': YesNo;
  'businessInfo.address'?: string;
  'businessInfo.unit'?: string;
  'businessInfo.city'?: string;
  'businessInfo.state'?: string;
  'businessInfo.zipCode'?: string;
  'businessInfo.steetaddressId'?: string;
}
export interface BusinessReply {
  Status: 'SUCCESS' | 'FAILURE';
  ErrorCode?: 'INVALID_DETAILS' | 'ORDER_PLACED';
  ErrorMessage?: string;
  EmailValidationStatus: ValidationStatus;
  MTNValidationStatus: ValidationStatus;
  BillAddrValidatedStatus: YesNo;
  BillAddrRetryCount: number;
  BillAddrErrorMsg: string;
}
export interface SubmitRequest {
  ShownCart?: {
    BundleId: OptionalText;
    RouterId: OptionalText;
    contract: Contract;
    Price: Dollars;
    OneTimePrice: Dollars;
  };
}
export interface SubmitReply {
  Status: 'success' | 'failure';
  svc_orderNo?: string;
  Refno?: string;
  ErrorCode?: 'NO_PLAN' | 'NO_ROUTER' | 'NO_BUSINESS_DETAILS' | 'CART_CHANGED';
  ErrorMessage?: string;
}
export interface Order {
  svc_orderNo: string;
  Refno: string;
  orderDate: string;
  serviceAddress: string;
  billingAddress: string;
  contactInfo: {
    firstName: string;
    lastName: string;
    businessName: string;
    email: string;
    phoneNumber: string;
  };
  planDetails: PlanDetails;
}

// Generated from openapi/cart.json by `npx vitest run wire-types --update`. Do not edit.

export type Contract = 'TwoYears' | 'MonthToMonth';
export type Dollars = number;
export type YesNo = 'Y' | 'N';
export type BundleReply = CartDetails | 'Fail';
export type ProductType = 'FIOSDATA' | 'HSIDATA';
export type OptionalText = string | null;

export interface Operations {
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
}
export interface Products {
  DataInfo: FibreProducts;
  HSIBundleInfo: HsiProducts;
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

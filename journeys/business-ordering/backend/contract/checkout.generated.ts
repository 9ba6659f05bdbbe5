// Generated from openapi/checkout.json by `npx vitest run wire-types --update`. Do not edit.

export type PersonName = string;
export type YesNo = 'Y' | 'N';
export type ValidationStatus = 'VALID' | 'INVALID';
export type OptionalText = string | null;
export type Contract = 'TwoYears' | 'MonthToMonth';
export type Dollars = number;

export interface Operations {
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

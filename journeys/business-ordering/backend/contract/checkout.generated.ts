// Generated from openapi/checkout.json by `npx vitest run wire-types --update`. Do not edit.

export type PersonName = string;
export type YesNo = 'Y' | 'N';
export type ValidationStatus = 'VALID' | 'INVALID';
export type Dollars = number;
export type FlowType = 'STANDALONE' | 'DOUBLE_BUNDLE' | 'DOUBLE_FLEX' | 'TRIPLE_BUNDLE';
export type Contract = 'TwoYears' | 'MonthToMonth';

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
    revision: string;
  };
}
export interface SubmitReply {
  Status: 'success' | 'failure';
  svc_orderNo?: string;
  Refno?: string;
  ErrorCode?: 'CART_NOT_READY' | 'NO_BUSINESS_DETAILS' | 'CART_CHANGED';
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
  revision: string;
  headerInfo: {
    Title: string;
    PhoneTitle: string;
    Price: Dollars;
    BundlePrice: Dollars;
    ServiceType: 'FIOSDATA' | 'HSIDATA' | null;
    Ftype: FlowType;
    contract: Contract;
    isStandalone: boolean;
  };
  dataInfo: {
    planName: string;
    planPrice: Dollars;
  } | null;
  phoneInfo: {
    planName: string;
    planPrice: Dollars;
    noOfLines: number;
    lines: {
      TN: string;
      displayTN: string;
      planName: string;
      total: Dollars;
    }[];
    FaxLine: {
      keyWord: string;
      prdName: string;
      TN: string;
      displayTN: string;
      Price: Dollars;
    }[];
    phoneServices: {
      Name: string;
      Rc: Dollars;
    }[];
    subTotalPhoneServices: Dollars;
  } | null;
  tvInfo: {
    planName: string;
    planPrice: Dollars;
    tvServices: {
      prdName: string;
      Price: Dollars;
    }[];
    MovieChannelsPack: {
      channelName: string;
      Price: Dollars;
    }[];
    MoviechannelsPackPrice: Dollars;
    subTotalTvServices: Dollars;
  } | null;
  otherServices: {
    Product: string;
    ProdOfferDesc: string;
    price: Dollars;
  }[];
  BlueJeanInfo: {
    NumberOfLicenses: number;
  };
  offerInfo: {
    planName: string;
    headline: string;
    detail: string;
    planPrice: Dollars;
  }[];
  subTotals: {
    services: Dollars;
    otherServices: Dollars;
    savings: Dollars;
    Totalmonthlycharges: string;
    Totalmonthlychargesprice: Dollars;
  };
  equipmentAndOnetimeCharges: {
    offerName: string;
    price: Dollars;
    type: 'equipment' | 'fee';
    wavied: YesNo;
    installmentOption: YesNo;
    installments: Installments | null;
  }[];
  equipmentAndOnetimeChargesTotal: Dollars;
  taxAndOtherCharges: {
    taxAndotherCharges: {
      Name: string;
      price: Dollars;
    }[];
    subTotalTaxCharges: Dollars;
  };
}
export interface Installments {
  count: number;
  each: Dollars;
  last: Dollars;
}

// Generated from openapi/checkout.json by `npx vitest run wire-types --update`. Do not edit.

export type Section = 'about-business' | 'credit-result' | 'terms-and-conditions' | 'installation-details' | 'payment';
export type FailureCode =
  | 'ORDER_PLACED'
  | 'CART_NOT_READY'
  | 'CART_CHANGED'
  | 'NOT_AVAILABLE'
  | 'INVALID_DETAILS'
  | 'TERMS_NOT_ACCEPTED'
  | 'NO_SITE_HEALTH'
  | 'SLOT_TAKEN'
  | 'NO_SLOT'
  | 'NO_PAYMENT_OPTIONS'
  | 'NO_BUSINESS_DETAILS'
  | 'NO_CREDIT_CHECK'
  | 'VOICE_ORDER_FAILED'
  | 'CODE_NOT_VERIFIED'
  | 'DEPOSIT_NOT_ACKNOWLEDGED'
  | 'LETTER_NOT_SIGNED'
  | 'QUOTE_USED'
  | 'NO_ORDER';
export type InstallType = 'SELF' | 'TECH';
export type Dollars = number;
export type YesNo = 'Y' | 'N';
export type BillingCode = 'Y' | 'NY' | 'YN' | 'N';
export type OrderStatus = Order | NoOrder;
export type Rating = 'Poor' | 'Average' | 'Good' | 'Excellent';
export type FlowType = 'STANDALONE' | 'DOUBLE_BUNDLE' | 'DOUBLE_FLEX' | 'TRIPLE_BUNDLE';
export type Contract = 'TwoYears' | 'MonthToMonth';

export interface Operations {
  getCheckoutInfo: {
    query: unknown;
    body: unknown;
    reply: CheckoutInfo;
  };
  acceptTerms: {
    query: unknown;
    body: TermsRequest;
    reply: StepReply;
  };
  saveSiteHealth: {
    query: unknown;
    body: SiteHealthRequest;
    reply: StepReply;
  };
  generateDueDates: {
    query: unknown;
    body: GenerateRequest;
    reply: GenerateReply;
  };
  getDueDates: {
    query: unknown;
    body: unknown;
    reply: DueDates;
  };
  reserveDueDate: {
    query: unknown;
    body: ReserveRequest;
    reply: ReserveReply;
  };
  saveInstallments: {
    query: unknown;
    body: InstallmentsRequest;
    reply: InstallmentsReply;
  };
  enrollPaperFree: {
    query: unknown;
    body: unknown;
    reply: StepReply;
  };
  submitOrder: {
    query: unknown;
    body: SubmitRequest | null;
    reply: SubmitReply;
  };
  getOrderStatus: {
    query: unknown;
    body: unknown;
    reply: OrderStatus;
  };
  rateOrder: {
    query: unknown;
    body: RatingRequest;
    reply: StepReply;
  };
}
export interface CheckoutInfo {
  svc_orderNo: string | null;
  revision: string;
  cartReady: boolean;
  PriceQuoteNumber: string | null;
  serviceAddress: string;
  contactInfo: {
    firstName: string;
    lastName: string;
    businessName: string;
    email: string;
    phoneNumber: string;
  };
  billingAddress: string | null;
  CreditCheckStatus: 'SUCCESS' | 'FAILURE' | null;
  completedSections: Section[];
  activeSection: Section | null;
  missing: {
    code: FailureCode;
    section: Section | null;
    message: string;
  }[];
  terms: {
    tosCheck: boolean;
    paragraphs: string[];
  };
  siteHealth: {
    asked: boolean;
    questions: {
      id: string;
      text: string;
    }[];
    applies: string[] | null;
  };
  appointment: Appointment | null;
  payment: {
    fees: {
      name: string;
      price: Dollars;
      wavied: YesNo;
    }[];
    feesTotal: Dollars;
    deposit: Dollars;
    BDVInstallmentQualified: YesNo;
    oneTime: InstallmentOffer | null;
    equipment: InstallmentOffer | null;
    router: InstallmentOffer | null;
    autoPay: boolean;
    paperFreeBilling: boolean;
    paperFreeEnrolled: boolean;
  };
}
export interface Appointment {
  SIselected: InstallType;
  dueDate: string;
  dateLabel: string;
  timeSlot: string;
  timeSlotCode: string;
  xrmReservationId: string;
  heldUntil: string | null;
}
export interface InstallmentOffer {
  total: Dollars;
  items: string[];
  options: InstallmentOption[];
  selected: number;
  minItems?: 0;
}
export interface InstallmentOption {
  count: number;
  each: Dollars;
  last: Dollars;
  label: string;
}
export interface TermsRequest {
  tosCheck: boolean;
  revision?: string | null;
}
export interface StepReply {
  Status: 'success' | 'failure';
  ErrorCode?: FailureCode;
  ErrorMessage?: string;
}
export interface SiteHealthRequest {
  /**
   * @maxItems 50
   */
  applies: string[] | null;
}
export interface GenerateRequest {
  isSelfInstall: boolean;
  isTechInstall: boolean;
}
export interface GenerateReply {
  Status: 'success' | 'failure';
  ErrorCode?: FailureCode;
  ErrorMessage?: string;
  revision: string;
}
export interface DueDates {
  GetDueDateStatus: 'SUCCESS' | 'FAILURE';
  DueDates: string;
  DueDateIntervals: string;
  appointmentCode: string;
  SIselected: InstallType;
  ShowSelfTechInstall: YesNo;
  showTechInstall: YesNo;
  techOptionFields: {
    type: InstallType;
    name: string;
    price: Dollars;
  }[];
  dispatchInfoField: string;
  holdMinutes: number;
  demoHint: string | null;
}
export interface ReserveRequest {
  dueDate: string;
  timeSlotCode: string;
  timeSlot?: string | null;
  appointmentCode?: InstallType | null;
  busStartHour?: string | null;
  busEndHour?: string | null;
}
export interface ReserveReply {
  Status: 'success' | 'failure';
  ErrorCode?: FailureCode;
  ErrorMessage?: string;
  appointment?: Appointment;
}
export interface InstallmentsRequest {
  oneTimeInstallments?: number | null;
  equipmentInstallments?: number | null;
  routerInstallments?: number | null;
  autoPayPaperFree: BillingCode;
}
export interface InstallmentsReply {
  Status: 'success' | 'failure';
  ErrorCode?: FailureCode;
  ErrorMessage?: string;
  plans?: InstallmentPlan[];
}
export interface InstallmentPlan {
  kind: 'oneTime' | 'equipment' | 'router';
  name: string;
  total: Dollars;
  count: number;
  each: Dollars;
  last: Dollars;
  label: string;
}
export interface SubmitRequest {
  ShownCart?: {
    revision: string;
  };
  VasUser?: TechTeamUser | null;
  WebListing?: WebListing | null;
}
export interface TechTeamUser {
  FirstName: string;
  LastName: string;
  Phone: string;
  Email: string;
}
export interface WebListing {
  businessName: string;
  businessCategory: string;
  businessPhone: string | null;
  isBillingPhoneRequired: boolean;
}
export interface SubmitReply {
  Status: 'success' | 'failure';
  svc_orderNo?: string;
  Refno?: string;
  CreditCheckStatus?: 'SUCCESS' | 'FAILURE';
  section?: Section | null;
  ErrorCode?: FailureCode;
  ErrorMessage?: string;
}
export interface Order {
  HasOrder: 'Y';
  svc_orderNo: string;
  Refno: string;
  orderDate: string;
  CreditCheckStatus: 'SUCCESS' | 'FAILURE';
  PriceQuoteNumber: string | null;
  serviceAddress: string;
  billingAddress: string;
  shippingAddress: string;
  contactInfo: Contact;
  appointment: Appointment;
  routerTile: Tile | null;
  deskPhoneTile: Tile | null;
  installments: InstallmentPlan[];
  deposit: Dollars;
  autoPay: boolean;
  paperFreeBilling: boolean;
  VasUser: TechTeamUser | null;
  WebListing: WebListing | null;
  rating: Rating | null;
  planDetails: PlanDetails;
}
export interface Contact {
  firstName: string;
  lastName: string;
  businessName: string;
  email: string;
  phoneNumber: string;
}
export interface Tile {
  title: string;
  image: string | null;
  details: string[];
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
export interface NoOrder {
  HasOrder: 'N';
}
export interface RatingRequest {
  rating: Rating;
}

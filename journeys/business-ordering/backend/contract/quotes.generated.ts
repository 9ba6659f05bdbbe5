// Generated from openapi/quotes.json by `npx vitest run wire-types --update`. Do not edit.

export type Line = string | null;
export type Encrypted = string | null;
export type VerificationErrorCode =
  | 'INVALID_DETAILS'
  | 'ORDER_PLACED'
  | 'NO_BUSINESS_DETAILS'
  | 'NO_SSN'
  | 'TOO_MANY_CHECKS'
  | 'NOT_REQUIRED'
  | 'RESEND_TOO_SOON'
  | 'TEXT_UNDELIVERABLE'
  | 'NO_CODE'
  | 'WRONG_CODE'
  | 'CODE_EXPIRED'
  | 'TOO_MANY_TRIES'
  | 'DEPOSIT_CHANGED'
  | 'PAYMENT_REFUSED'
  | 'NO_PAYMENT_METHOD'
  | 'ENROLLMENT_FAILED'
  | 'TOO_MANY_REQUESTS'
  | 'SERVICE_UNAVAILABLE';
export type YesNo = 'Y' | 'N';
export type VoiceOrderStatus = 'VOSUCCESS' | 'VOFAIL';
export type Dollars = number;
export type InstallType = 'SELF' | 'TECH';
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

export interface Operations {
  getOmniCart: {
    query: unknown;
    body: OmniCartRequest;
    reply: OmniCart;
  };
  validateQuoteBilling: {
    query: unknown;
    body: QuoteBillingRequest;
    reply: QuoteBillingReply;
  };
  checkQuoteCredit: {
    query: unknown;
    body: CreditRequest;
    reply: CreditReply;
  };
  getQuoteDueDates: {
    query: unknown;
    body: unknown;
    reply: QuoteDueDates;
  };
  setQuoteDueDates: {
    query: unknown;
    body: SetDueDatesRequest;
    reply: SetDueDatesReply;
  };
  submitQuoteOrder: {
    query: unknown;
    body: QuoteSubmitRequest;
    reply: QuoteSubmitReply;
  };
  saveQuoteOrderDetails: {
    query: unknown;
    body: OrderDetailsRequest;
    reply: StepReply;
  };
}
export interface OmniCartRequest {
  PriceQuoteNumber: string;
  IsDirectCheckout?: boolean;
}
export interface OmniCart {
  SessionId: string | null;
  EpSessionId: string | null;
  OmniServiceAddressInfo: {
    address: string;
    street: string;
    unit: string | null;
    city: string;
    state: string;
    zipCode: string;
  } | null;
  ErrorMessage: string | null;
}
export interface QuoteBillingRequest {
  sessionId?: string | null;
  street: string | null;
  zip: string | null;
  community: string | null;
  state: string | null;
}
export interface QuoteBillingReply {
  statusCode: number;
}
export interface CreditRequest {
  customerType: 'SoleOwner' | 'Partner' | 'Corporation' | 'LLC' | 'SCORP';
  ownershipCode: 'S' | 'P' | 'N';
  'soleOwner.firstName'?: Line;
  'soleOwner.middleInitial'?: Line;
  'soleOwner.lastName'?: Line;
  'soleOwner.isNoSsn'?: 'Y' | 'N' | '' | null;
  'soleOwner.dob'?: Encrypted;
  'soleOwner.ssn'?: Encrypted;
  'partner1.firstName'?: Line;
  'partner1.middleInitial'?: Line;
  'partner1.lastName'?: Line;
  'partner1.isNoSsn'?: 'Y' | 'N' | '' | null;
  'partner1.dob'?: Encrypted;
  'partner1.ssn'?: Encrypted;
  'partner2.firstName'?: Line;
  'partner2.middleInitial'?: Line;
  'partner2.lastName'?: Line;
  'partner2.isNoSsn'?: 'Y' | 'N' | '' | null;
  'partner2.dob'?: Encrypted;
  'partner2.ssn'?: Encrypted;
  'corporation.billingName'?: Line;
  'corporation.taxIdNumber'?: Encrypted;
  'llc.billingName'?: Line;
  'llc.taxIdNumber'?: Encrypted;
  'scorp.billingName'?: Line;
  'scorp.taxIdNumber'?: Encrypted;
}
export interface CreditReply {
  Status: 'SUCCESS' | 'FAILURE';
  ErrorCode?: VerificationErrorCode;
  ErrorMessage?: string;
  InvalidFields?: {
    field: string;
    message: string;
  }[];
  verification: Verification;
  CreditCheckStatus: 'SUCCESS' | 'FAILURE' | null;
  CreditCheckCCRNO: string | null;
}
export interface Verification {
  contactInfo: {
    firstName: string;
    lastName: string;
    businessName: string;
    email: string;
    phoneNumber: string;
  } | null;
  businessInfo: SavedAddress;
  shippingInfo: SavedAddress;
  billingVerified: boolean;
  credit: {
    CreditCheckStatus: 'SUCCESS' | 'FAILURE' | null;
    CreditCheckCCRNO: string | null;
    customerType: 'SoleOwner' | 'Partner' | 'Corporation' | 'LLC' | 'SCORP' | null;
    retryCount: number;
    checksLeft: number;
  };
  voiceOrderStatus: VoiceOrderStatus;
  otp: {
    otpFlow: boolean;
    isOtpVerified: boolean;
    smsNumber: string | null;
    triesLeft: number;
  };
  deposit: {
    required: boolean;
    amount: Dollars;
    waived: YesNo;
    acknowledged: boolean;
  };
  winback: {
    IsWinback: YesNo;
    keptNumber: string | null;
    LOAStatus: 'NOT_REQUIRED' | 'REQUIRED' | 'SIGNED';
  };
  autoPay: {
    status: 'NONE' | 'SAVED' | 'ENROLLED' | 'FAILED';
    paymentMethodType: 'creditcards' | 'debitcards' | 'others' | null;
    cardType: string | null;
    last4: string | null;
    fullName: string | null;
  };
  pointOfContact: string | null;
  missing: {
    code:
      | 'NO_BUSINESS_DETAILS'
      | 'NO_CREDIT_CHECK'
      | 'VOICE_ORDER_FAILED'
      | 'CODE_NOT_VERIFIED'
      | 'DEPOSIT_NOT_ACKNOWLEDGED'
      | 'LETTER_NOT_SIGNED';
    message: string;
  }[];
}
export interface SavedAddress {
  selected: YesNo;
  address: string;
  unit: string;
  city: string;
  state: string;
  zipCode: string;
  line: string;
}
export interface QuoteDueDates {
  messageField: 'success' | 'failure';
  xrmReservationId: string;
  calendar: DueDates;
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
export interface SetDueDatesRequest {
  client?: {
    name?: string | null;
    requestId?: string | null;
  };
  sessionId?: string | null;
  /**
   * @minItems 1
   * @maxItems 1
   */
  selectedDueDates: [
    {
      orderType: 'TELCO';
      dueDate: string;
      /**
       * @minItems 1
       * @maxItems 1
       */
      timeSlots: [
        {
          code: string;
        },
      ];
      xrmReservationId: string;
      formattedTimeSlot?: string | null;
    },
  ];
  billBycleInfo?: string | null;
  dtvComments?: string | null;
  overrideCode?: string | null;
  overrideComments?: string | null;
  overrideType?: string | null;
}
export interface SetDueDatesReply {
  outputField: {
    dueDatesSetField: {
      messageField: string;
    }[];
  };
}
export interface QuoteSubmitRequest {
  submitRequest: {
    sessionId?: string | null;
    tosAccepted: boolean;
    revision?: string | null;
    contactInfo: {
      firstName: string;
      lastName: string;
      email: string;
      phoneNumber: string;
    };
  };
}
export interface QuoteSubmitReply {
  serviceOrderNumber: string | null;
  CreditCheckStatus?: 'SUCCESS' | 'FAILURE';
  section?: Section | null;
  ErrorCode?: FailureCode;
  ErrorMessage?: string;
}
export interface OrderDetailsRequest {
  MonNo: string;
  DueDate: string;
  EmailId: string;
  FirstName: string;
  LastName: string;
  MobileNumber: string;
  ZipCode: string;
  FlowType?: string | null;
  FiosStatus?: string | null;
  DSLStatus?: string | null;
  DSLInstallInfo?: string | null;
}
export interface StepReply {
  Status: 'success' | 'failure';
  ErrorCode?: FailureCode;
  ErrorMessage?: string;
}

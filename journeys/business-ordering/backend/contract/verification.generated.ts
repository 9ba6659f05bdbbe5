// Generated from openapi/verification.json by `npx vitest run wire-types --update`. Do not edit.

export type YesNo = 'Y' | 'N';
export type VoiceOrderStatus = 'VOSUCCESS' | 'VOFAIL';
export type Dollars = number;
export type PersonName = string;
export type Line = string | null;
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
export type ValidationStatus = 'VALID' | 'INVALID';
export type Encrypted = string | null;

export interface Operations {
  getPublicKey: {
    query: unknown;
    body: unknown;
    reply: PublicKeyReply;
  };
  getServices: {
    query: unknown;
    body: unknown;
    reply: ServiceList;
  };
  getVerification: {
    query: unknown;
    body: unknown;
    reply: Verification;
  };
  saveBusiness: {
    query: unknown;
    body: BusinessRequest;
    reply: BusinessReply;
  };
  checkCredit: {
    query: unknown;
    body: CreditRequest;
    reply: CreditReply;
  };
  getVoiceOrderStatus: {
    query: unknown;
    body: unknown;
    reply: VoiceOrderReply;
  };
  sendCode: {
    query: unknown;
    body: SendCodeRequest;
    reply: VerificationReply;
  };
  checkCode: {
    query: unknown;
    body: CheckCodeRequest;
    reply: VerificationReply;
  };
  getSandboxTexts: {
    query: unknown;
    body: unknown;
    reply: SandboxTexts;
  };
  acknowledgeDeposit: {
    query: unknown;
    body: DepositRequest;
    reply: VerificationReply;
  };
  keepNumber: {
    query: unknown;
    body: KeepNumberRequest;
    reply: VerificationReply;
  };
  signLetter: {
    query: unknown;
    body: LetterRequest;
    reply: VerificationReply;
  };
  savePaymentMethod: {
    query: unknown;
    body: PaymentMethodRequest;
    reply: VerificationReply;
  };
  enrollAutoPay: {
    query: unknown;
    body: unknown;
    reply: VerificationReply;
  };
  dropAutoPay: {
    query: unknown;
    body: unknown;
    reply: VerificationReply;
  };
  logAutoPayStatus: {
    query: unknown;
    body: AutoPayLogRequest;
    reply: AutoPayLogReply;
  };
}
export interface PublicKeyReply {
  key: {
    kty: string;
    crv: string;
    x: string;
    y: string;
    kid: string;
    alg: string;
    use: string;
  };
}
export interface ServiceList {
  postal: ServiceInfo;
  creditBureau: ServiceInfo;
  texts: ServiceInfo;
  vault: ServiceInfo;
}
export interface ServiceInfo {
  name: string;
  sandbox: boolean;
  testValues: {
    field: string;
    value: string;
    outcome: string;
  }[];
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
export interface BusinessRequest {
  firstName: PersonName;
  lastName: PersonName;
  businessName: string;
  email: string;
  phoneNumber: string;
  selectedMailType?: 'E';
  'businessInfo.selected': YesNo;
  'businessInfo.address'?: Line;
  'businessInfo.unit'?: Line;
  'businessInfo.city'?: Line;
  'businessInfo.state'?: Line;
  'businessInfo.zipCode'?: Line;
  'businessInfo.steetaddressId'?: Line;
  'shippingInfo.selected'?: YesNo;
  'shippingInfo.address'?: Line;
  'shippingInfo.unit'?: Line;
  'shippingInfo.city'?: Line;
  'shippingInfo.state'?: Line;
  'shippingInfo.zipCode'?: Line;
  'shippingInfo.steetaddressId'?: Line;
}
export interface BusinessReply {
  Status: 'SUCCESS' | 'FAILURE';
  ErrorCode?: VerificationErrorCode;
  ErrorMessage?: string;
  EmailValidationStatus: ValidationStatus;
  MTNValidationStatus: ValidationStatus;
  BillAddrValidatedStatus: YesNo;
  BillAddrRetryCount: number;
  BillAddrErrorMsg: string;
  ShipAddrErrorMsg: string;
  verification: Verification;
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
export interface VoiceOrderReply {
  Status: VoiceOrderStatus;
}
export interface SendCodeRequest {
  smsNumber: Line;
}
export interface VerificationReply {
  Status: 'SUCCESS' | 'FAILURE';
  ErrorCode?: VerificationErrorCode;
  ErrorMessage?: string;
  InvalidFields?: {
    field: string;
    message: string;
  }[];
  verification: Verification;
}
export interface CheckCodeRequest {
  OTPPin: Line;
}
export interface SandboxTexts {
  messages: {
    to: string;
    text: string;
  }[];
}
export interface DepositRequest {
  amount: Dollars;
}
export interface KeepNumberRequest {
  keepNumber: YesNo;
  TN?: Line;
}
export interface LetterRequest {
  local: YesNo;
  intraLATA: YesNo;
  interLATA: YesNo;
  firstName?: Line;
  lastName?: Line;
  contactNumber?: Line;
  date?: Line;
  ownerDob?: Encrypted;
  ownerId?: Encrypted;
}
export interface PaymentMethodRequest {
  paymentMethod: 'BankAccount' | 'CreditCard';
  fullName?: Line;
  routingNumber?: Encrypted;
  accountNumber?: Encrypted;
  cardType?: 'VISA' | 'MASTERCARD' | 'AMEX' | 'DISCOVER' | null;
  isDebitCard?: boolean | null;
  cardNumber?: Encrypted;
  expMonth?: Encrypted;
  expYear?: Encrypted;
  cvv?: Encrypted;
  street?: Line;
  city?: Line;
  state?: Line;
  zip?: Line;
}
export interface AutoPayLogRequest {
  status: 'APLoading' | 'APEnrolled' | 'APLoadFailure';
}
export interface AutoPayLogReply {
  Status: 'SUCCESS' | 'FAILURE';
}

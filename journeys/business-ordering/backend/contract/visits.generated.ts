// Generated from openapi/visits.json by `npx vitest run wire-types --update`. Do not edit.

export type YesNo = 'Y' | 'N';
export type Page = 'customize' | 'checkout';
export type EmptyRequest = Record<string, never>;

export interface Operations {
  getAccessToken: {
    query: unknown;
    body: unknown;
    reply: AccessToken;
  };
  getBotChallenge: {
    query: unknown;
    body: unknown;
    reply: BotChallenge;
  };
  getCurrentSession: {
    query: unknown;
    body: unknown;
    reply: RetrievedOrder;
  };
  endSession: {
    query: unknown;
    body: EmptyRequest | null;
    reply: Done;
  };
  saveLastPage: {
    query: unknown;
    body: LastPageRequest;
    reply: Done;
  };
  retrieveOrder: {
    query: {
      source?: string;
    };
    body: unknown;
    reply: RetrievedOrder;
  };
  saveMyOrder: {
    query: unknown;
    body: EmptyRequest | null;
    reply: Outcome;
  };
  doSaveOrder: {
    query: unknown;
    body: SaveRequest;
    reply: Outcome;
  };
  getSavedCartGate: {
    query: {
      scartid?: string;
      cid?: string;
      fiosreferral?: string;
    };
    body: unknown;
    reply: Gate;
  };
  verifySavedCart: {
    query: unknown;
    body: VerifyRequest;
    reply: Verification;
  };
  retrieveSavedCart: {
    query: {
      scartid?: string;
      cid?: string;
      fiosreferral?: string;
      cmp?: string;
      MON?: string;
      orderNumber?: string;
    };
    body: unknown;
    reply: RetrievedOrder;
  };
  validateEmail: {
    query: unknown;
    body: EmailRequest;
    reply: EmailCheck;
  };
  submitLead: {
    query: unknown;
    body: LeadRequest;
    reply: Outcome;
  };
  requestCallback: {
    query: unknown;
    body: CallbackRequest;
    reply: Outcome;
  };
  registerForFiber: {
    query: unknown;
    body: RegistrationRequest;
    reply: Outcome;
  };
  checkConversation: {
    query: {
      conversationId: string;
    };
    body: unknown;
    reply: ChatReply;
  };
  saveConversation: {
    query: unknown;
    body: ChatRequest;
    reply: ChatReply;
  };
  logEvent: {
    query: unknown;
    body: LogEvent;
    reply: Done;
  };
  logError: {
    query: unknown;
    body: LogEvent;
    reply: Done;
  };
  getTranslations: {
    query: {
      namespace: string;
      locale?: string;
    };
    body: unknown;
    reply: Translations;
  };
  getFallbackMessage: {
    query: {
      code?: string;
    };
    body: unknown;
    reply: FallbackMessage;
  };
  sendAbandonedCartReport: {
    query: unknown;
    body: ReportRequest;
    reply: Outcome;
  };
  getOutbox: {
    query: unknown;
    body: unknown;
    reply: Outbox;
  };
  issueSampleLinks: {
    query: unknown;
    body: SampleLinksRequest | null;
    reply: SampleLinks;
  };
}
export interface AccessToken {
  access_token: string;
  expires_in: number;
}
export interface BotChallenge {
  parameters: {
    algorithm: string;
    cost: number;
    expiresAt: number;
    keyLength: number;
    keyPrefix: string;
    nonce: string;
    salt: string;
  };
  signature: string;
}
export interface RetrievedOrder {
  Status: 'SUCCESS' | 'NOT_FOUND' | 'EXPIRED' | 'ORDERED' | 'VERIFICATION_REQUIRED';
  sessionId: string | null;
  ContactsInfo: ContactsInfo | null;
  CommonInfo: CommonInfo | null;
  LastVisitPage: Page;
  HasPlans: boolean;
  DigitalAgentFlow: YesNo;
  ReferralFlow: YesNo;
  DigitalLinkFlow: YesNo;
  IsShowLiveChat: YesNo;
  PriceChange: PriceChange | null;
}
export interface ContactsInfo {
  LQEmailId: string | null;
  LQContactTN: string | null;
  BIEmailId: string | null;
  BIContactTN: string | null;
  BIBusinessName: string | null;
  SaveCartEmailId: string | null;
}
export interface CommonInfo {
  BDVEnhanced: YesNo;
  ServiceAddress: string;
}
export interface PriceChange {
  SavedMonthly: number;
  CurrentMonthly: number;
  SavedOneTime: number;
  CurrentOneTime: number;
}
export interface Done {
  Status: 'SUCCESS';
}
export interface LastPageRequest {
  LastVisitPage: Page;
}
export interface Outcome {
  Status: 'SUCCESS' | 'FAILURE';
  ErrorCode?: 'ORDER_PLACED' | 'INVALID_EMAIL' | 'INVALID_PHONE' | 'TOO_MANY_REQUESTS' | 'NOT_AUTHORIZED';
  ErrorMessage?: string;
}
export interface SaveRequest {
  EMail: string;
  Comments?: string | null;
  Disclaimer?: YesNo;
  RatingSelected?: 1 | 2 | 3 | 4 | 5 | '1' | '2' | '3' | '4' | '5' | '' | null;
  SkipReminderMail?: YesNo;
  LastVisitPage?: Page;
}
export interface Gate {
  VerificationRequired: boolean;
}
export interface VerifyRequest {
  email: string;
  botCheck: string;
  scartid?: string | null;
  cid?: string | null;
}
export interface Verification {
  Verified: boolean;
  Reason: 'MISMATCH' | 'PAUSED' | 'BOT_CHECK' | null;
}
export interface EmailRequest {
  email: string;
}
export interface EmailCheck {
  Message: 'SUCCESS' | 'INVALID';
}
export interface LeadRequest {
  /**
   * @minItems 1
   * @maxItems 1
   */
  Req: [Lead];
}
export interface Lead {
  firstName: string;
  lastName: string;
  Phone: string;
  Email: string;
  Company: string;
  Preference: 'Email' | 'Phone';
  Comments?: string | null;
  MobilePhone?: string | null;
  Address?: string | null;
  City?: string | null;
  State?: string | null;
  PostalCode?: string | null;
  Country?: string | null;
  Status?: string | null;
  LeadSource?: string | null;
  Title?: string | null;
  Description?: string | null;
  Campaign_Name?: string | null;
  External_Lead_Source_System?: string | null;
  Industry?: string | null;
  Website?: string | null;
  Account?: string | null;
  External_System_Lead_ID?: string | null;
  NASP_IDs_Text?: string | null;
  Products_of_Interest?: string | null;
  Target_Lead_Owner?: string | null;
}
export interface CallbackRequest {
  phone: string;
  name?: string | null;
  comments?: string | null;
}
export interface RegistrationRequest {
  firstName: string;
  lastName: string;
  email: string;
  zipCode: string;
  city: string;
  streetAddress: string;
  consent: 'Y';
  consentText: string;
  unit?: string | null;
  mobileNumber?: string | null;
  businessNumber?: string | null;
  existingCustomer?: YesNo;
}
export interface ChatReply {
  data: 'Success' | 'Failure';
}
export interface ChatRequest {
  chatId: string;
}
export interface LogEvent {
  eventType: string;
  eventName?: string | null;
  sectionName?: string | null;
  pageName?: string | null;
  sessionId?: string | null;
  timestamp?: string | null;
  log?: string | null;
  comments?: string | null;
  beginTime?: string | null;
  endTime?: string | null;
  delay?: number | null;
  ContentSquareLink?: string | null;
}
export interface Translations {
  [k: string]: string;
}
export interface FallbackMessage {
  message: string;
  known: boolean;
}
export interface ReportRequest {
  email: string;
  token: string;
}
export interface Outbox {
  messages: Mail[];
}
export interface Mail {
  id: string;
  sentAt: string;
  to: string;
  subject: string;
  text: string;
  links: string[];
  attachments: {
    name: string;
    text: string;
  }[];
}
export interface SampleLinksRequest {
  email?: string | null;
}
export interface SampleLinks {
  email: string;
  links: {
    kind: 'qualification' | 'order' | 'referral' | 'digital-agent' | 'digital-link';
    url: string;
  }[];
}

/** Every method may reject, which the visitor is told as "try again". None is called inside a transaction. */
export interface Services {
  postal: PostalValidator;
  creditBureau: CreditBureau;
  texts: TextSender;
  vault: PaymentVault;
}

export const SERVICE_NAMES: Record<keyof Services, string> = {
  postal: 'Postal validation',
  creditBureau: 'Credit bureau',
  texts: 'Text messages',
  vault: 'Payment vault',
};

export interface TestValue {
  field: string;
  value: string;
  outcome: string;
}

interface Service {
  /** Having these is what marks a service as a sandbox. */
  testValues?: TestValue[];
}

export interface PostalAddress {
  street: string;
  unit?: string;
  city: string;
  state: string;
  zip: string;
}

export interface PostalValidator extends Service {
  /** A `message` is shown to the visitor. */
  validate: (address: PostalAddress) => Promise<{ deliverable: boolean; message?: string }>;
}

export interface Owner {
  firstName: string;
  middleInitial?: string;
  lastName: string;
  /** Nine digits, and YYYY-MM-DD. One partner may have none. */
  identity?: { ssn: string; birthDate: string };
}

export type Applicant =
  { ownership: 'S' | 'P'; owners: Owner[] } | { ownership: 'N'; billingName: string; taxId: string };

export interface CreditDecision {
  approved: boolean;
  /** It is stored and shown, so it must reveal nothing about the applicant. */
  reference: string;
  depositCents?: number;
  depositWaived?: boolean;
  /** Whether the visitor must enter a texted code. */
  needsCode?: boolean;
}

export interface CreditBureau extends Service {
  /** A soft check. */
  check: (request: { applicant: Applicant; businessName: string; address: PostalAddress }) => Promise<CreditDecision>;
}

export interface TextMessage {
  /** Ten digits. */
  to: string;
  text: string;
}

export interface TextSender extends Service {
  /** Gives false if the number cannot receive texts. */
  send: (message: TextMessage) => Promise<boolean>;
}

export interface BankAccount {
  kind: 'bank';
  holder: string;
  routingNumber: string;
  number: string;
}

export interface Card {
  kind: 'card';
  holder: string;
  type: 'VISA' | 'MASTERCARD' | 'AMEX' | 'DISCOVER';
  debit: boolean;
  number: string;
  expiry: { month: number; year: number };
  cvv: string;
  address: PostalAddress;
}

export type PaymentMethod = BankAccount | Card;

export interface PaymentVault extends Service {
  /** Gives a token, or null if the method is refused. The token is stored, so it must not reveal the number. */
  store: (method: PaymentMethod) => Promise<string | null>;
  /** Gives whether the method may now be charged each month. It must charge nothing yet. */
  enroll: (token: string) => Promise<boolean>;
  /** Ends any enrollment, and deletes the method. */
  forget: (token: string) => Promise<void>;
}

import { randomInt, randomUUID } from 'node:crypto';
import type { BackendTools } from 'journey-engine/server';
import { findZip } from '../addresses/zips.ts';
import type { CreditBureau, CreditDecision, PaymentVault, PostalValidator, Services, TextSender } from './services.ts';

export function createSandboxes({ limit }: BackendTools): Services {
  return { postal: POSTAL, creditBureau: CREDIT_BUREAU, texts: TEXTS, vault: createVault(limit) };
}

const OUTAGE = 'The service is down';

function outage(): Promise<never> {
  return Promise.reject(new Error('The sandbox was given its test value for an outage.'));
}

const STREETS = { unknown: '1 Nowhere Street', down: '1 Outage Street' };

const POSTAL: PostalValidator = {
  testValues: [
    { field: 'Billing street', value: '1 Ledger Street', outcome: 'Passes, if the ZIP code is in the state' },
    { field: 'Billing street', value: STREETS.unknown, outcome: 'Rejected' },
    { field: 'Billing street', value: STREETS.down, outcome: `${OUTAGE}, so the address is accepted unverified` },
  ],
  validate({ street, state, zip }) {
    const is = (testValue: string): boolean => street.toLowerCase() === testValue.toLowerCase();
    if (is(STREETS.down)) return outage();
    if (is(STREETS.unknown)) return Promise.resolve({ deliverable: false, message: 'We could not find that street.' });
    return Promise.resolve({ deliverable: (findZip(zip)?.state ?? state) === state });
  },
};

// No SSN that starts with 9 is ever issued.
const IDS: { id: string; outcome: string; decision?: Partial<CreditDecision> | 'down' }[] = [
  { id: '900000001', outcome: 'Passes' },
  { id: '900000002', outcome: 'Fails, so a representative finishes the order', decision: { approved: false } },
  { id: '900000003', outcome: 'Passes with a $250 deposit', decision: { depositCents: 25_000 } },
  { id: '900000004', outcome: 'Passes with a texted code', decision: { needsCode: true } },
  { id: '900000005', outcome: 'Passes with both', decision: { depositCents: 25_000, needsCode: true } },
  {
    id: '900000006',
    outcome: 'Passes with the deposit waived',
    decision: { depositCents: 25_000, depositWaived: true },
  },
  { id: '900000009', outcome: OUTAGE, decision: 'down' },
];

const CREDIT_BUREAU: CreditBureau = {
  testValues: IDS.map(({ id, outcome }) => ({ field: 'SSN or tax ID', value: id, outcome })),
  check({ applicant }) {
    const ids = applicant.ownership === 'N' ? [applicant.taxId] : applicant.owners.map(({ identity }) => identity?.ssn);
    const decision = IDS.find(({ id, decision }) => decision && ids.includes(id))?.decision;
    if (decision === 'down') return outage();
    return Promise.resolve({ approved: true, reference: `SANDBOX-${randomInt(1e7, 1e8)}`, ...decision });
  },
};

const MOBILES = { landline: '2025550101', down: '2025550109' };

const TEXTS: TextSender = {
  testValues: [
    { field: 'Mobile number', value: '2025550123', outcome: 'The text is accepted' },
    { field: 'Mobile number', value: MOBILES.landline, outcome: 'Cannot receive texts' },
    { field: 'Mobile number', value: MOBILES.down, outcome: OUTAGE },
  ],
  send: ({ to }) => (to === MOBILES.down ? outage() : Promise.resolve(to !== MOBILES.landline)),
};

const PAYMENTS = [
  { kind: 'good', card: '4111111111111111', account: '000123456789', outcome: 'Enrolls' },
  { kind: 'refused', card: '4000000000000002', account: '000111111116', outcome: 'Refused' },
  { kind: 'failing', card: '4000000000000341', account: '000222222227', outcome: 'Enrollment always fails' },
  { kind: 'flaky', card: '4000000000000119', account: '000333333335', outcome: 'Enrollment fails once, then works' },
  { kind: 'down', card: '4000000000000127', account: '000444444440', outcome: OUTAGE },
] as const;

function createVault(limit: BackendTools['limit']): PaymentVault {
  // Counted in the database, as the second try may reach another copy of the server.
  const firstTry = limit({ name: 'sandbox enrollment', count: 1, perMinutes: 24 * 60 });
  return {
    testValues: [
      { field: 'Routing number', value: '110000000', outcome: 'Goes with any account number' },
      ...PAYMENTS.map(({ account, outcome }) => ({ field: 'Account number', value: account, outcome })),
      ...PAYMENTS.map(({ card, outcome }) => ({ field: 'Visa card number', value: card, outcome })),
    ],
    store({ number }) {
      const kind = PAYMENTS.find(({ card, account }) => number === card || number === account)?.kind ?? 'good';
      if (kind === 'down') return outage();
      return Promise.resolve(kind === 'refused' ? null : `sandbox_${kind}_${randomUUID()}`);
    },
    async enroll(token) {
      const [, kind] = token.split('_');
      return kind === 'flaky' ? !(await firstTry.allows(token)) : kind === 'good';
    },
    forget: () => Promise.resolve(),
  };
}

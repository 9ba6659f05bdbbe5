import { CompactEncrypt, importJWK } from 'jose';
import { expect } from 'vitest';
import type { Client } from './client.ts';
import { BUSINESS } from './harness.ts';

/** The sandbox bureau's test values. */
export const SSN = {
  passes: '900000001',
  fails: '900000002',
  deposit: '900000003',
  code: '900000004',
  depositAndCode: '900000005',
  waived: '900000006',
  outage: '900000009',
};

const SENSITIVE = /(\.ssn|\.dob|\.taxIdNumber|^ownerDob|^ownerId|^(routing|account|card)Number|^exp(Month|Year)|^cvv)$/;

/** The body as a browser sends it, with each sensitive value encrypted to the provider's key. */
export async function encrypted(visitor: Pick<Client, 'call'>, body: object): Promise<Record<string, unknown>> {
  const { key } = await visitor.call('getPublicKey');
  const publicKey = await importJWK(key);
  const encrypt = (text: string) =>
    new CompactEncrypt(new TextEncoder().encode(text))
      .setProtectedHeader({ alg: 'ECDH-ES', enc: 'A256GCM', kid: key.kid })
      .encrypt(publicKey);
  const entries = Object.entries(body).map(async ([name, value]) => [
    name,
    SENSITIVE.test(name) && value ? await encrypt(value) : value,
  ]);
  return Object.fromEntries(await Promise.all(entries));
}

export function owner(who: string, details: Record<string, string> = {}) {
  const fields = { firstName: 'José', lastName: "O'Brien", dob: '1980-02-29', ssn: SSN.passes, ...details };
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [`${who}.${name}`, value]));
}

export function soleOwner(details?: Record<string, string>) {
  return { customerType: 'SoleOwner', ownershipCode: 'S', ...owner('soleOwner', details) };
}

export async function checkCredit(visitor: Client, form: object = soleOwner()) {
  return visitor.call('checkCredit', await encrypted(visitor, form));
}

/** Saves the business details and has a sole owner's credit checked. */
export async function passVerification(visitor: Client, ssn = SSN.passes) {
  await visitor.call('saveBusiness', BUSINESS);
  const reply = await checkCredit(visitor, soleOwner({ ssn }));
  expect(reply.Status, JSON.stringify(reply)).toBe('SUCCESS');
  return reply.verification;
}

export const BANK = {
  paymentMethod: 'BankAccount',
  fullName: 'Smith & Söhne',
  routingNumber: '110000000',
  accountNumber: '000123456789',
};

export const CARD = {
  paymentMethod: 'CreditCard',
  fullName: 'Jose OBrien',
  cardNumber: '4111111111111111',
  expMonth: '12',
  expYear: '2099',
  cvv: '123',
  street: '1 Ledger Street',
  city: 'San Juan',
  state: 'PR',
  zip: '00901',
};

export async function savePayment(visitor: Client, method: object = BANK) {
  return visitor.call('savePaymentMethod', await encrypted(visitor, method));
}

export const WINBACK = { zipCode: '02110', streetAddress: "45 St. Odo's Passage" };
export const VOICE_OFFLINE = { zipCode: '02110', streetAddress: "49 St. Odo's Passage" };

export const missing = ({ missing }: { missing: { code: string }[] }) => missing.map(({ code }) => code);
export const faultyFields = ({ InvalidFields = [] }: { InvalidFields?: { field: string }[] }) =>
  InvalidFields.map(({ field }) => field);

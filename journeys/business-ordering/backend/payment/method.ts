import { isStateCode } from '../addresses/states.ts';
import type { PaymentMethodRequest } from '../contract/verification.generated.ts';
import type { Card, PaymentMethod } from '../services/services.ts';
import { easternDate, type Fields } from '../verification/fields.ts';

export const ENCRYPTED_PAYMENT_FIELDS = [
  'routingNumber',
  'accountNumber',
  'cardNumber',
  'expMonth',
  'expYear',
  'cvv',
] as const;

const CARD_PREFIXES: Record<Card['type'], RegExp> = { VISA: /^4/, MASTERCARD: /^[25]/, AMEX: /^3[47]/, DISCOVER: /^6/ };

/** `fields` holds the decrypted request, and is left with any faults. */
export function readPaymentMethod(
  { paymentMethod, cardType, isDebitCard }: PaymentMethodRequest,
  fields: Fields<PaymentMethodRequest>,
  now: Date,
): PaymentMethod {
  const holder = fields.checked('fullName', /\p{L}/u, "Enter the holder's name.");
  if (paymentMethod === 'BankAccount') {
    return {
      kind: 'bank',
      holder,
      routingNumber: fields.checked('routingNumber', isRoutingNumber, 'Enter a valid 9-digit routing number.'),
      number: fields.checked('accountNumber', /^\d{4,17}$/, 'Enter an account number of 4 to 17 digits.'),
    };
  }
  const type = cardType ?? 'VISA';
  const number = fields.checked('cardNumber', isCardNumber, 'Enter a valid card number.');
  if (isCardNumber(number) && !CARD_PREFIXES[type].test(number)) {
    fields.fault('cardType', 'Choose the type that is shown on your card.');
  }
  return {
    kind: 'card',
    holder,
    type,
    debit: isDebitCard ?? false,
    number,
    expiry: readExpiry(fields, now),
    cvv: fields.checked('cvv', /^\d{3,4}$/, 'Enter the 3 or 4 digits of the security code.'),
    address: {
      street: fields.checked('street', /\S/, "Enter the card's billing street."),
      city: fields.checked('city', /\S/, 'Enter the city.'),
      state: fields.checked('state', (code) => isStateCode(code.toUpperCase()), 'Choose a state.').toUpperCase(),
      zip: fields.checked('zip', /^\d{5}$/, 'Enter a 5-digit ZIP code.'),
    },
  };
}

/** A card lasts to the end of its month. */
function readExpiry(fields: Fields<PaymentMethodRequest>, now: Date): Card['expiry'] {
  const month = fields.checked('expMonth', /^(0?[1-9]|1[0-2])$/, 'Enter a month from 1 to 12.').padStart(2, '0');
  const year = fields.checked('expYear', /^(20)?\d\d$/, 'Enter the year that the card expires.').padStart(4, '20');
  const expiry = `${year}-${month}`;
  const isExpired = /^20\d\d-(0[1-9]|1[0-2])$/.test(expiry) && expiry < easternDate(now).slice(0, 7);
  if (isExpired && fields.text('expYear')) fields.fault('expYear', 'This card has expired.');
  return { month: Number(month), year: Number(year) };
}

function isRoutingNumber(text: string): boolean {
  const weighted = (digit: number, place: number): number => digit * ([3, 7, 1][place % 3] ?? 0);
  return /^(?!0{9})\d{9}$/.test(text) && passesChecksum(Array.from(text), weighted);
}

/** The Luhn check. */
function isCardNumber(text: string): boolean {
  const weighted = (digit: number, place: number): number => (place % 2 ? digit * 2 - (digit > 4 ? 9 : 0) : digit);
  return /^\d{13,19}$/.test(text) && passesChecksum(Array.from(text).reverse(), weighted);
}

function passesChecksum(digits: string[], weighted: (digit: number, place: number) => number): boolean {
  return digits.reduce((total, digit, place) => total + weighted(Number(digit), place), 0) % 10 === 0;
}

import { box, form, repeat, text } from '../builders.ts';

const SENSITIVE = {
  'national identity': text('owner.ssn'),
  'card number': text('card.number'),
  'security code': text('a', { label: 'CVV (3 digits)' }),
  password: text('newPassword'),
  'bank account': text('iban'),
  'a card': text('a', { autocomplete: 'cc-number' }),
};

export default {
  rule: 'unmarked-sensitive',
  about:
    'Lint goes by the name, the English label and `autocomplete`. It knows social security and passport numbers, card numbers and security codes, passwords and PINs, and bank accounts.',
  shown: ['a social security number', 'a field that says which it is'],
  passing: {
    'a field that says which it is': form([
      text('ssn', { label: 'Social security number', sensitive: true }),
      text('pin', { label: 'Map pin', sensitive: false }),
    ]),
    'words that only mention it': form([
      text('passwordHint'),
      text('loyaltyCardNumber'),
      text('shipping'),
      text('pinCode'),
      text('accountNumber'),
      box('hasSsn'),
    ]),
    'the last four digits': form([text('a', { label: 'Last 4 digits of your SSN' })]),
  },
  failing: {
    'a social security number': [form([text('▷taxId', { label: 'Social security number' })]), 'Add "sensitive": true'],
    'in a repeat': [form([repeat('owners', [text('▷ssn')])]), '"ssn"'],
    ...Object.fromEntries(
      Object.entries(SENSITIVE).map(([kind, field]) => [kind, [form([{ ...field, name: `▷${field.name}` }]), kind]]),
    ),
  },
};

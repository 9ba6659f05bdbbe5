import { box, form, repeat, text } from '../builders.ts';

const OBVIOUS = {
  email: { type: 'email', name: 'a' },
  tel: { type: 'phone', name: 'a' },
  name: text('name', { label: 'Your name' }),
  'given-name': text('contact.first_name'),
  'family-name': text('a', { label: 'What is your surname?' }),
  organization: text('company.name'),
  'postal-code': text('billingZIPCode'),
  'address-line1': text('street'),
  'address-line2': text('addressLine2'),
  'address-level2': text('city'),
  bday: { type: 'date', name: 'dob' },
  'cc-number': text('card.number'),
  'cc-csc': text('cvv'),
  'cc-name': text('a', { label: 'Name on card' }),
};

export default {
  rule: 'missing-autocomplete',
  about:
    'Lint goes by the type, the name and the English label. It knows email, phone, names, organization, job title, street, city, postal code, country, birth date, cards, user names and one-time codes. Fields in a repeat are left alone.',
  shown: ['a postal code', 'a purpose, or off'],
  passing: {
    'a purpose, or off': form([
      text('zip', { label: 'ZIP code', autocomplete: 'postal-code' }),
      { type: 'email', name: 'referee', label: "Referee's email", autocomplete: 'off' },
    ]),
    'the names of things': form([
      text('product.name', { label: 'Name' }),
      text('name', { label: 'Project name' }),
      text('fileName'),
    ]),
    "someone else's details": form([text('spouse.firstName'), text('lastName', { label: "Child's last name" })]),
    'words that only mention it': form([
      box('email'),
      text('phoneModel'),
      text('a', { label: 'Why is your city special?' }),
    ]),
    'a row': form([repeat('people', [{ type: 'email', name: 'email' }])]),
  },
  failing: {
    'a postal code': [form([text('▷zip', { label: 'ZIP code' })]), '"postal-code"'],
    ...Object.fromEntries(
      Object.entries(OBVIOUS).map(([token, field]) => [
        token,
        [form([{ ...field, name: `▷${field.name}` }]), `Give it "${token}"`],
      ]),
    ),
  },
};

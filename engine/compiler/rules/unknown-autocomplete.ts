import { suggest } from '../../expression/index.ts';
import type { Rule } from './rule.ts';

/** The autofill tokens of HTML. */
const TOKENS = `on off shipping billing home work mobile fax pager webauthn
  name honorific-prefix given-name additional-name family-name honorific-suffix nickname username
  new-password current-password one-time-code organization-title organization
  street-address address-line1 address-line2 address-line3 address-level1 address-level2 address-level3 address-level4
  country country-name postal-code
  cc-name cc-given-name cc-additional-name cc-family-name cc-number cc-exp cc-exp-month cc-exp-year cc-csc cc-type
  transaction-currency transaction-amount language bday bday-day bday-month bday-year sex url photo
  tel tel-country-code tel-national tel-area-code tel-local tel-local-prefix tel-local-suffix tel-extension email impp`.split(
  /\s+/,
);

const KNOWN_AS = new Map(
  Object.entries({
    phone: 'tel',
    telephone: 'tel',
    firstname: 'given-name',
    lastname: 'family-name',
    surname: 'family-name',
    fullname: 'name',
    company: 'organization',
    zip: 'postal-code',
    zipcode: 'postal-code',
    postcode: 'postal-code',
    address: 'street-address',
    city: 'address-level2',
    state: 'address-level1',
    birthday: 'bday',
    none: 'off',
  }),
);

export const unknownAutocomplete: Rule = {
  id: 'unknown-autocomplete',
  description: 'An autocomplete is not one that browsers know.',
  severity: 'warning',
  check({ fields }, report) {
    for (const { autocomplete = '', source, block } of fields) {
      const isWritten = 'autocomplete' in source && source.autocomplete === autocomplete;
      for (const { 0: token, index: offset } of autocomplete.matchAll(/\S+/g)) {
        const plain = token.toLowerCase();
        if (TOKENS.includes(plain) || plain.startsWith('section-')) continue;
        const known = KNOWN_AS.get(plain.replace(/[-_]/g, ''));
        const fix = known ? ` Did you mean "${known}"?` : suggest(token, TOKENS) || ' Use one of HTML\'s, or "off".';
        const within = isWritten ? { offset, length: token.length } : undefined;
        report({ path: [...block.path, 'autocomplete'], within }, `Browsers know no autocomplete "${token}".${fix}`);
      }
    }
  },
};

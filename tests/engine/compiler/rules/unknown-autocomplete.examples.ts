import { form, text } from '../builders.ts';

const filled = (autocomplete) => form([text('zip', { autocomplete })]);

export default {
  rule: 'unknown-autocomplete',
  about: 'A browser ignores a token that is not in the HTML standard.',
  shown: ['a word of your own', 'tokens of the standard'],
  passing: { 'tokens of the standard': filled('billing postal-code'), 'a section': filled('section-a Postal-Code') },
  failing: {
    'a word of your own': [filled('billing ▶zip'), 'Did you mean "postal-code"?'],
    'a misspelling': [filled('▶postal-cod'), 'Did you mean "postal-code"?'],
  },
};

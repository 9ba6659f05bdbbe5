import { form, text } from '../builders.ts';

const matching = (pattern) => form([text('code', { pattern })]);

export default {
  rule: 'unanchored-pattern',
  notes: 'Without them, `[0-9]{5}` accepts `abc123456`. To ask only that the text contains a digit, write `^.*[0-9]`.',
  shown: ['five digits anywhere', 'five digits and nothing else'],
  passing: {
    'five digits and nothing else': matching('^[0-9]{5}$'),
    'a beginning': matching('^GB'),
    'an ending': matching('\\.org$'),
  },
  failing: {
    'five digits anywhere': [matching('▷[0-9]{5}'), 'between ^ and $'],
    'a ^ and a $ that are not anchors': [matching('▷[^a]\\$'), 'between ^ and $'],
  },
};

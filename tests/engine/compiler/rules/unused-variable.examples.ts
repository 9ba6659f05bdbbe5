import { button, form, says } from '../builders.ts';

const seen = button({ set: 'vars.seen', to: true });

export default {
  rule: 'unused-variable',
  shown: ['a variable that is only set', 'a variable that is read'],
  passing: {
    'a variable that is read': form([seen, says('Thank you.', { when: 'vars.seen' })], {
      vars: { seen: { default: false } },
    }),
  },
  failing: {
    'a variable that is only set': [
      form([seen], { vars: { '▷seen': { default: false } } }),
      'Nothing reads the variable "seen"',
    ],
  },
};

import { button, form } from '../builders.ts';

const startAgain = [{ restart: true }];

export default {
  rule: 'unused-action',
  shown: ['a list that nothing runs', 'a list on a button'],
  passing: { 'a list on a button': form([button({ run: 'startAgain' })], { actions: { startAgain } }) },
  failing: {
    'a list that nothing runs': [{ actions: { '▷startAgain': startAgain } }, 'No screen runs the actions "startAgain"'],
  },
};

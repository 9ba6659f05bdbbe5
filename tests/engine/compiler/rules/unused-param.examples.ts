import { form, says, use } from '../builders.ts';

const note = (words, params) => ({ parts: { note: { params, blocks: [says(words)] } } });

export default {
  rule: 'unused-param',
  shown: ['a param that the part ignores', 'a param that it reads'],
  passing: {
    'a param that it reads': form([use('note', '', { params: { who: 'us' } })], note('Call {{params.who}}.')),
    'params as a whole': form([use('note', '', { params: { a: 1 } })], note('{{params != null}}')),
  },
  failing: {
    'a param that the part ignores': [
      form([use('note', '', { params: { '▷who': 'us' } })], note('Call us.')),
      'never reads the param "who"',
    ],
    'a default, once': [form([use('note', 'a'), use('note', 'b')], note('A', { '▷who': 'us' })), '"who"'],
  },
};

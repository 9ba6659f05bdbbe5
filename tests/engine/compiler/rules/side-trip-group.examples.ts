import { post, says, text } from '../builders.ts';

const withTrip = (order, rest = {}, trip = {}) => ({
  screens: { order, voucher: { openWhen: 'true', blocks: [text('voucher.code')], ...trip } },
  ...rest,
});
const sending = (body) => withTrip({ submit: [{ call: 'send' }] }, { calls: { send: post(body) } });

export default {
  rule: 'side-trip-group',
  about:
    'A group, like `answers`, holds only the answers of this screen and of those on the way to it. A side trip is not on the way to any main screen.',
  shown: ['the group of a side trip', 'its answers by name'],
  passing: {
    'its answers by name': sending({ voucher: { code: '{{answers.voucher.code ?? null}}' } }),
    'all answers': sending('{{answers}}'),
    'the group on the side trip': withTrip(
      {},
      { calls: { send: post('{{answers.voucher}}') } },
      { submit: [{ call: 'send' }] },
    ),
    'a group that the main way adds to': withTrip({
      blocks: [text('voucher.from'), says('A', { when: 'answers.voucher != null' })],
    }),
  },
  failing: {
    'the group of a side trip': [sending({ voucher: '{{▶answers.voucher}}' }), 'as in answers.voucher.code'],
    'through a value': [
      withTrip({ blocks: [says('A', { when: '▶values.has' })] }, { values: { has: '{{answers.voucher != null}}' } }),
      'values.has reads answers.voucher, which is always null',
    ],
  },
};

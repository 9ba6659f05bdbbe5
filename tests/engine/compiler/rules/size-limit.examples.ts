import { button, form, says } from '../builders.ts';

const chain = (length, link, end) =>
  Object.fromEntries(Array.from({ length }, (_, n) => [`n${n}`, n === length - 1 ? end : link(`n${n + 1}`)]));
const runs = (length, last) =>
  form([button({ run: 'n0' })], { actions: { ...chain(length, (next) => [{ run: next }], [{ run: last }]), end: [] } });
const rows = (length) => [
  ...Array.from({ length: length - 1 }, (_, n) => ({ when: `config.n == ${n}`, value: n })),
  { value: 0 },
];

export default {
  rule: 'size-limit',
  about: `| What                                                                                     | Limit              |
| ---------------------------------------------------------------------------------------- | ------------------ |
| An expression                                                                            | 4,000 characters   |
| A Markdown text                                                                          | 100,000 characters |
| A value table                                                                            | 1,000 rows         |
| Screens                                                                                  | 10,000             |
| Blocks inside blocks and parts, or named actions and calls inside each other             | 64 deep            |
| Blocks, actions and values that parts, named actions and calls add, counted at every use | 200,000            |

Ten lists that each run the next ten times pass the last limit. Split what is too large, or nest it less.`,
  shown: ['brackets nested too deep', 'a few brackets'],
  passing: {
    'a few brackets': form([says('{{((1 + 2))}}')]),
    'lists nested 64 deep': runs(63, 'end'),
    'a table of 1,000 rows': { config: { n: 1 }, values: { v: { first: rows(1000) } } },
  },
  failing: {
    'brackets nested too deep': [form([says(`{{${'('.repeat(64)}▶(1 + 2${')'.repeat(65)}}}`)]), 'nested more than'],
    'lists nested 65 deep': [runs(64, '▷end'), 'limit of 64'],
    'a table of 1,001 rows': [{ config: { n: 1 }, values: { v: { '▷first': rows(1001) } } }, 'limit of 1,000 rows'],
    'a vast text': [form([says(`▷${'a'.repeat(100_001)}`)]), 'limit of 100,000 characters'],
  },
};

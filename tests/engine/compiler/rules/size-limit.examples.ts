import { button, examples, form, says } from '../harness.ts';

const chain = (length, link, end) =>
  Object.fromEntries(Array.from({ length }, (_, n) => [`n${n}`, n === length - 1 ? end : link(`n${n + 1}`)]));
const runs = (length, last) =>
  form([button({ run: 'n0' })], { actions: { ...chain(length, (next) => [{ run: next }], [{ run: last }]), end: [] } });
const rows = (length) => [
  ...Array.from({ length: length - 1 }, (_, n) => ({ when: `config.n == ${n}`, value: n })),
  { value: 0 },
];

examples('size-limit', {
  passing: {
    'lists nested 64 deep': runs(63, 'end'),
    'a table of 1,000 rows': { config: { n: 1 }, values: { v: { first: rows(1000) } } },
  },
  failing: {
    'lists nested 65 deep': [runs(64, '▷end'), 'limit of 64'],
    'a table of 1,001 rows': [{ config: { n: 1 }, values: { v: { '▷first': rows(1001) } } }, 'limit of 1,000 rows'],
    'a vast text': [form([says(`▷${'a'.repeat(100_001)}`)]), 'limit of 100,000 characters'],
  },
});

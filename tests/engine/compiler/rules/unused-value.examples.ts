import { form, says } from '../builders.ts';

export default {
  rule: 'unused-value',
  shown: ['a value that nothing reads', 'a value in a text'],
  passing: {
    'a value in a text': form([says('{{money(values.fee)}}')], { values: { fee: 25 } }),
    'a value that another reads': form([says('{{values.b}}')], { values: { a: 1, b: '{{values.a}}' } }),
  },
  failing: {
    'a value that nothing reads': [{ values: { '▷fee': 25 } }, 'Nothing reads the value "fee"'],
    'a value in a file': [{ files: { 'values/fee.json': '▶25' } }, '"fee"'],
  },
};

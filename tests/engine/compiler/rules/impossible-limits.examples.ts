import { at, form, number, repeat, text, use } from '../builders.ts';

export default {
  rule: 'impossible-limits',
  about:
    'No answer can satisfy a field: `min` above `max`, no whole number between them, `minLength` above `maxLength`, a mask of another length, a `pattern` that is not a regular expression, or no option ever on offer.',
  shown: ['a mask that is longer than the limit', 'a mask by itself'],
  passing: {
    'a mask by itself': form([text('zip', { mask: '#####-####' })]),
    'limits that leave one answer': form([
      number('a', { min: 1.5, max: 2.5, integer: true }),
      text('b', { minLength: 5, maxLength: 5, mask: '##-##' }),
      repeat('c', [], { min: 2, max: 2 }),
    ]),
    'a limit that can change': form([number('a', { min: 10, max: '{{config.most}}' })], { config: { most: 1 } }),
    'a pattern with braces': form([text('a', { pattern: '^\\p{L}{2,}$' })]),
    'a phone mask': form([{ type: 'phone', name: 'a', mask: '(###) ###-####' }]),
  },
  failing: {
    'a mask that is longer than the limit': [
      form([text('zip', { mask: '▷#####-####', maxLength: 5 })]),
      '10 characters long',
    ],
    numbers: [form([number('a', { min: 5, max: at(1) })]), 'its max, 1, is below its min, 5'],
    'no whole number': [
      form([number('a', { min: 1.2, max: at(1.8), integer: true })]),
      'no whole number from 1.2 to 1.8',
    ],
    dates: [form([{ type: 'date', name: 'a', min: '2030-01-01', max: '▷2020-01-01' }]), 'is below its min'],
    'a limit from a param': [
      form([use('p', 'a', { params: { most: 0 } })], {
        parts: { p: { blocks: [number('n', { min: 1, max: '▷{{params.most}}' })] } },
      }),
      'its max, 0',
    ],
    lengths: [form([text('a', { minLength: 5, maxLength: at(2) })]), 'below its minLength, 5'],
    'a mask against a length': [form([text('a', { mask: '▷###-##', maxLength: 5 })]), '6 characters long'],
    'a phone mask that is too short': [form([{ type: 'phone', name: 'a', mask: '▷###' }]), '7 to 15 digits'],
    'a pattern': [form([text('a', { pattern: '▷[a-' })]), 'unterminated character class'],
    rows: [form([repeat('a', [], { max: at(0) })]), 'below its min, 1'],
    'an amount below the 0 that is its min': [form([{ type: 'money', name: 'a', max: at(-1) }]), 'Add "min"'],
    'a rating that starts past its end': [form([{ type: 'rating', name: 'a', min: at(6) }]), 'Add "max"'],
    'two files where one is allowed': [form([{ type: 'file', name: 'a', min: at(2) }]), 'Add "max"'],
    'a grid with no option on offer': [
      form([
        {
          type: 'grid',
          name: 'a',
          label: 'A',
          rows: [{ name: 'b' }, { name: 'c' }],
          options: at([{ value: 1, when: 'false' }]),
        },
      ]),
      'Nothing can satisfy "a"',
    ],
    'no option on offer': [
      form([{ type: 'radio', name: 'a', options: at([{ value: 1, when: 'false' }]) }]),
      'none of its options',
    ],
    'an option that is null': [
      form([{ type: 'radio', name: 'a', options: [{ value: at(null), label: 'None' }] }]),
      'reads as unanswered',
    ],
  },
};

import { form, repeat, section, sections, text } from '../builders.ts';

export default {
  rule: 'sensitive-field',
  notes: 'What a field mirrors is stored with the visit. Remove `mirrors`, or `sensitive`.',
  shown: ['a PIN that mirrors', 'a PIN for each owner'],
  passing: {
    'a PIN for each owner': form([repeat('owners', [text('pin', { sensitive: true })])]),
    'a sensitive field in a section': form([sections(section('s', [text('a', { sensitive: true })]))]),
  },
  failing: {
    'a PIN that mirrors': [
      form([text('pin', { sensitive: true, '▷mirrors': '{{visit.id}}' })]),
      'cannot have "mirrors"',
    ],
  },
};

import { examples, form, repeat, section, sections, text } from '../harness.ts';

examples('sensitive-field', {
  passing: { 'a sensitive field in a section': form([sections(section('s', [text('a', { sensitive: true })]))]) },
  failing: {
    'a repeat': [form([repeat('rows', [text('a', { '▷sensitive': true })])]), 'inside the repeat "rows"'],
    mirrors: [form([text('a', { sensitive: true, '▷mirrors': '{{visit.id}}' })]), 'cannot have "mirrors"'],
  },
});

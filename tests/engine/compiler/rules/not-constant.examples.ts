import { button, examples, form, says, text, use } from '../harness.ts';

const inner = { blocks: [text("{{params.name + 'Code'}}")] };

examples('not-constant', {
  passing: {
    'a param handed on to another part': form(
      [use('outer', 'a', { params: { name: 'zip' } }), says('{{answers.a.zipCode}}')],
      {
        parts: { inner, outer: { blocks: [use('inner', '', { params: { name: '{{params.name}}' } })] } },
      },
    ),
  },
  failing: {
    'a name': [form([text('{{▶visit.id}}')]), 'visit.id can change'],
    'the id of a call': [
      form([button({ call: '{{▶config.call}}' })], { config: { call: 'a' } }),
      'config.call can change',
    ],
    'a param': [
      form([use('inner', 'a', { params: { name: '{{▶visit.id}}' } })], { parts: { inner } }),
      'visit.id can change',
    ],
  },
});

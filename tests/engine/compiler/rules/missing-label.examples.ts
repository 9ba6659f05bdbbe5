import { form, repeat, text, use } from '../builders.ts';

export default {
  rule: 'missing-label',
  about: 'Without one, the field shows its name in words, which is seldom a good question.',
  shown: ['a field with only a name', 'a field with a label'],
  passing: {
    'a field with a label': form([text('poNumber', { label: 'Purchase order number' })]),
    'a label with a hole': form([text('a', { label: '{{visit.id}}' })]),
    'a bot check': form([{ type: 'botCheck', name: 'proof', call: 'it' }], { calls: { it: { url: '/' } } }),
  },
  failing: {
    'a field with only a name': [form([text('▷poNumber')]), 'visitors see "Po number"'],
    'a blank label': [form([text('a', { label: '▷ ' })]), 'is empty'],
    'a repeat': [form([repeat('▷rows', [])]), '"rows"'],
    'a field in a part, once': [
      form([use('p', 'a'), use('p', 'b')], { parts: { p: { blocks: [text('▷x')] } } }),
      '"x"',
    ],
  },
};

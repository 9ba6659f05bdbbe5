import { form, group, repeat, says, section, sections, text, use } from '../builders.ts';

const accordion = { ...sections(section('inner', [])), type: '▷sections' };

export default {
  rule: 'misplaced-block',
  shown: ['a question asked with each', 'a question asked with a repeat'],
  passing: {
    'a question asked with a repeat': form([repeat('people', [text('name')], { count: 2 })]),
    'each inside a repeat': form([repeat('rows', [text('a'), says('{{item}} {{index}}', { each: '[1, 2]' })])]),
    'sections inside a group': form([group([sections(section('s', []))])]),
  },
  failing: {
    'a question asked with each': [form([group([{ type: '▷text', name: 'name' }], { each: '[1, 2]' })]), '"repeat"'],
    'a field inside each': [form([group([{ type: '▷text', name: 'a' }], { each: '[1]' })]), 'use a "repeat" block'],
    'sections inside a repeat': [form([repeat('rows', [accordion])]), 'inside a repeat'],
    'sections inside each': [form([group([accordion], { each: '[1]' })]), 'a block with "each"'],
    'sections inside a section, through a part': [
      form([sections(section('s', [use('p', 'a')]))], { parts: { p: { blocks: [accordion] } } }),
      'inside a section',
    ],
  },
};

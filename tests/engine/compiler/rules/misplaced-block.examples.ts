import { examples, form, group, repeat, says, section, sections, text, use } from '../harness.ts';

const accordion = { ...sections(section('inner', [])), type: '▷sections' };

examples('misplaced-block', {
  passing: {
    'each inside a repeat': form([repeat('rows', [text('a'), says('{{item}} {{index}}', { each: '[1, 2]' })])]),
    'sections inside a group': form([group([sections(section('s', []))])]),
  },
  failing: {
    'a field inside each': [form([group([{ type: '▷text', name: 'a' }], { each: '[1]' })]), 'use a "repeat" block'],
    'sections inside a repeat': [form([repeat('rows', [accordion])]), 'inside a repeat'],
    'sections inside each': [form([group([accordion], { each: '[1]' })]), 'a block with "each"'],
    'sections inside a section, through a part': [
      form([sections(section('s', [use('p', 'a')]))], { parts: { p: { blocks: [accordion] } } }),
      'inside a section',
    ],
  },
});

import { details, dialog, form, group, repeat, says, section, sections, text, use } from '../builders.ts';

const accordion = { ...sections(section('inner', [])), type: '▷sections' };

export default {
  rule: 'misplaced-block',
  about:
    'A field cannot be in the shell, a panel, a countdown or a block with `each`. Sections stand on a screen, at most inside groups and cards. A summary cannot be in the shell or a dialog, nor a panel in a dialog or another panel.',
  shown: ['a question asked with each', 'a question asked with a repeat'],
  passing: {
    'a question asked with a repeat': form([repeat('people', [text('name')], { count: 2 })]),
    'each inside a repeat': form([repeat('rows', [text('a'), says('{{item}} {{index}}', { each: '[1, 2]' })])]),
    'sections inside a group': form([group([sections(section('s', []))])]),
    'a field inside details, in a dialog': { dialogs: { d: dialog([details('more', [text('a')])]) } },
    'a panel in the shell': { shell: { aside: [{ type: 'panel', title: 'Cart', blocks: [says('A')] }] } },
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
    'a field in the shell': [{ shell: { footer: [text('a', { type: '▷text' })] } }, 'inside the shell'],
    "a field in a panel's footer and in a countdown": [
      form([
        { type: 'panel', title: 'Cart', blocks: [], footer: [text('a', { type: '▷text' })] },
        { type: 'countdown', until: '2030-01-01', label: 'Ends', blocks: [text('b', { type: '▷text' })] },
      ]),
      'inside a panel',
      'inside a countdown',
    ],
    'sections inside details': [form([details('more', [accordion])]), 'inside a details block'],
    'sections, a summary and a panel in a dialog': [
      { dialogs: { d: dialog([accordion, { type: '▷summary' }, { type: '▷panel', title: 'Cart', blocks: [] }]) } },
      'Sections cannot be inside a dialog',
      'A summary',
      'A panel',
    ],
  },
};

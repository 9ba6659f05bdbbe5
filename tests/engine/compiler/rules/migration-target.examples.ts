import { at, form } from '../builders.ts';

const text = (name) => ({ type: 'text', name, label: 'Text' });
const plan = { type: 'radio', name: 'plan', label: 'Plan', options: [{ value: 'starter', label: 'Starter' }] };
const rows = { type: 'repeat', name: 'rows', label: 'Rows', blocks: [text('title')] };
const after = (blocks, ...migrations) =>
  form(blocks, {
    version: migrations.length + 1,
    migrations: migrations.map((each, at) => ({ version: at + 2, ...each })),
  });

export default {
  rule: 'migration-target',
  about:
    'A new name or value is followed through the later migrations, and must then be one that the journey has. An answer cannot move into or out of a repeat.',
  shown: ['a misspelt new name', 'a new name'],
  passing: {
    'a new name': after([text('mobile')], { rename: { phone: 'mobile' } }),
    'a name that is renamed again': after([text('c.d')], { rename: { a: 'b.d' } }, { rename: { b: 'c' } }),
    'a name that is dropped later': after([], { rename: { a: 'b' } }, { drop: ['b'] }),
    'a value that is mapped again': after(
      [plan],
      {
        map: {
          tier: [
            { from: 'a', to: 'b' },
            { from: 'c', to: null },
          ],
        },
      },
      { rename: { tier: 'plan' }, map: { plan: [{ from: 'b', to: 'starter' }] } },
    ),
    'a repeat and a name in it': after([rows], { rename: { items: 'rows', 'items.name': 'rows.title' } }),
    'a screen that was removed later': after([], { renameSteps: { a: 'b' } }, {}),
  },
  failing: {
    'a misspelt new name': [after([text('mobile')], { rename: { phone: '▷mobil' } }), 'Did you mean "mobile"?'],
    'a misspelt value': [after([plan], { map: { plan: [{ from: 'a', to: '▷startr' }] } }), 'Did you mean "starter"?'],
    'a value mapped twice': [
      after([plan], {
        map: {
          plan: [
            { from: 'a', to: null },
            { from: '▷a', to: 'starter' },
          ],
        },
      }),
      'already mapped',
    ],
    'a missing answer': [after([plan], { map: { plan: [{ from: at(null), to: 'starter' }] } }), 'give the field a'],
    'an unknown question to ask again': [after([plan], { askAgain: ['▷plam'] }), 'Did you mean "plan"?'],
    'a move into a repeat': [after([rows], { rename: { name: '▷rows.title' } }), 'cannot move into'],
    'a move out of a repeat': [after([rows, text('a')], { rename: { 'rows.a': '▷a' } }), 'cannot move out of'],
    'a name both dropped and renamed': [after([plan], { drop: ['a'], rename: { a: '▷plan' } }), 'both dropped'],
    'a misspelt screen': [after([], { renameSteps: { start: '▷from' } }), 'Did you mean "form"?'],
  },
};

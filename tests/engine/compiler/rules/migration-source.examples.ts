import { form } from '../builders.ts';

const text = (name, more = {}) => ({ type: 'text', name, label: 'Text', ...more });
const after = (blocks, migration, version = 2) => form(blocks, { version, migrations: [{ version: 2, ...migration }] });

export default {
  rule: 'migration-source',
  about:
    'The old names in the newest migration must be gone from the journey, unless another answer takes their place or they are listed under `askAgain`. Lint sees one version, so it can only judge by the old name whether an answer was sensitive; `journey diff` knows.',
  shown: ['a dropped name that is still asked', 'a question that is asked afresh'],
  passing: {
    'a question that is asked afresh': after([text('fax')], { askAgain: ['fax'] }),
    'a swap': after([text('a', { sensitive: true }), text('b')], { rename: { a: 'b', b: 'a' } }),
    'an answer that becomes a group': after([text('phone.home')], { rename: { phone: 'phone.home' } }),
    'a name that a later version uses again': after([text('fax')], { drop: ['fax'] }, 3),
    'a sensitive answer that stays so': after([text('tax', { sensitive: true })], { rename: { ssn: 'tax' } }),
  },
  failing: {
    'a dropped name that is still asked': [after([text('fax')], { drop: ['▷fax'] }), 'list it under "askAgain"'],
    'a renamed name that is still asked': [after([text('a'), text('b')], { rename: { a: '▷b' } }), 'still asked'],
    'a sensitive name into a plain field': [after([text('tax')], { rename: { ssn: '▷tax' } }), 'seems to be sensitive'],
    'a sensitive field into a plain one': [
      after([text('a', { sensitive: true }), text('b')], { rename: { a: '▷b' }, askAgain: ['a'] }),
      '"a" is sensitive',
    ],
    'a screen that keeps its id': [
      { version: 2, migrations: [{ version: 2, renameSteps: { a: '▷b' } }], screens: { a: { next: 'b' }, b: {} } },
      'still the id',
    ],
  },
};

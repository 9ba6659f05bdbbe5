import { filesFrom } from '../../../../engine/compiler/index.ts';
import { form, text } from '../builders.ts';

// The reader of files has its own tests. These show that what it finds reaches lint, and causes nothing more.

const withFile = (name, content) => ({ files: { [name]: content } });
const screenFile = (content) => ({ screens: { order: { next: 'pay' } }, ...withFile('screens/pay.json', content) });
const nested = (depth, inside) => `${'['.repeat(depth)}${inside}${']'.repeat(depth)}`;
const unwritable = (told, folder, column = 1) => ({
  told,
  folder,
  places: [{ file: 'journey.json', line: 1, column }],
});
const failingDisk = {
  ...filesFrom({ 'journey.json': {} }),
  read() {
    throw new Error('The disk is gone.');
  },
};

/** For each rule: what is reported, with its title and words of its message, and what is accepted. */
const EXAMPLES = {
  file: [
    ['an empty folder', unwritable('The folder has no `journey.json`.', filesFrom({})), 'no journey.json'],
    ['a folder with a journey.json', { screens: { order: {} } }],
  ],
  encoding: [
    [
      'an older encoding',
      unwritable(
        'A file with an é is saved as Windows-1252.',
        filesFrom({ 'journey.json': Uint8Array.of(0x22, 0xe9, 0x22) }),
        2,
      ),
      'UTF-8',
    ],
    ['UTF-8', { title: 'Café' }],
  ],
  'internal-error': [
    ['a disk that fails', unwritable('A file cannot be read to its end.', failingDisk), 'The disk is gone.'],
    ['a journey that can be read', { screens: { order: {} } }],
    'Run lint again. If it persists, it is a fault in `journey-engine`.',
  ],
  'unread-file': [
    ['another ending', withFile('values/rate.jsonc', '▶0.2'), 'Rename it "rate.json"'],
    ['a name that ends in .json', withFile('values/rate.json', '0.2')],
    'This covers a misspelt folder, such as `screen`, too. It is only a warning where the file may not be meant as part of the journey.',
  ],
  limit: [
    ['lists nested 65 deep', withFile('values/deep.json', nested(64, '▶[]')), '64'],
    ['lists nested 64 deep', withFile('values/deep.json', nested(64, ''))],
    'A file may have 5 MB.',
  ],
  syntax: [
    ['the wrong bracket', screenFile('{ "title": "Pay" ▶]'), '}'],
    ['a trailing comma and a comment', screenFile('{ "title": "Pay", } // A comment')],
  ],
  'duplicate-key': [
    ['two titles', screenFile('{ "title": "Pay", ▶"title": "Payment" }'), '"title"'],
    ['one title', screenFile('{ "title": "Pay" }')],
  ],
  'reserved-name': [
    ['a reserved word', form([text('▷constructor')]), '"constructor"'],
    ['another word', form([text('builder')])],
  ],
  'unknown-key': [
    ['a misspelt key', form([text('name', { '▷lable': 'Your name' })]), 'Did you mean "label"?'],
    ['a note', form([text('name', { label: 'Your name', description: 'As on the contract.' })])],
  ],
  'missing-key': [
    ['a screen with no title', screenFile('▶{}'), '"title"'],
    ['a screen with a title', screenFile('{ "title": "Pay" }')],
    'Some keys need another: `mustChoose` needs `freeText`, the look `icon` needs `icon`, and the action `chat` needs `chat` in the shell.',
  ],
  'conflicting-keys': [
    [
      'default beside mirrors',
      form([text('plan', { default: 'basic', '▷mirrors': '{{visit.query.plan}}' })]),
      '"default"',
    ],
    ['default alone', form([text('plan', { default: 'basic' })])],
    "A repeat's `count` also excludes its `min` and `max`.",
  ],
  'block-type': [
    ['a misspelt type', form([{ type: '▷txet', name: 'name' }]), 'Did you mean "text"?'],
    ['a known type', form([text('name')])],
    'A `section` stands only directly inside `sections`.',
  ],
  'wrong-type': [
    ['text for true', form([text('note', { optional: '▷yes' })]), 'true or false'],
    ['true', form([text('note', { optional: true })])],
  ],
  'invalid-value': [
    ['a space in a name', form([text('▷first name')]), 'letters'],
    ['an underscore', form([text('first_name')])],
  ],
};

export default Object.entries(EXAMPLES).map(([rule, [[wrong, ...faulty], [right, sound], about]]) => ({
  rule,
  about,
  shown: [wrong, right],
  passing: { [right]: sound },
  failing: { [wrong]: faulty },
}));

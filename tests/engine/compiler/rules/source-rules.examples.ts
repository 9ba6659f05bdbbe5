import { examples, form, text } from '../harness.ts';

// The reader of files has its own tests. These show that what it finds reaches `compile`, and causes nothing more.

const withFile = (name, content) => ({ files: { [name]: content } });
const screenFile = (content) => ({ screens: { a: { next: 'b' } }, ...withFile('screens/b.json', content) });
const nested = (depth, inside) => `${'['.repeat(depth)}${inside}${']'.repeat(depth)}`;

const EXAMPLES = {
  'unread-file': [withFile('values/notes.json', '1'), withFile('values/rate.jsonc', '▶1'), 'Rename it "rate.json"'],
  limit: [withFile('values/v.json', nested(64, '')), withFile('values/v.json', nested(64, '▶[]')), '64'],
  syntax: [screenFile('{ "title": "B", } // A comment'), screenFile('{ "title": "B" ▶]'), '}'],
  'duplicate-key': [screenFile('{ "title": "B" }'), screenFile('{ "title": "B", ▶"title": "C" }'), '"title"'],
  'reserved-name': [form([text('builder')]), form([text('▷constructor')]), '"constructor"'],
  'unknown-key': [form([text('a', { description: 'A note' })]), form([text('a', { '▷lable': 'A' })]), '"label"'],
  'missing-key': [screenFile('{ "title": "B" }'), screenFile('▶{}'), '"title"'],
  'conflicting-keys': [
    form([text('a', { default: 'A' })]),
    form([text('a', { default: 'A', '▷mirrors': 'B' })]),
    '"default"',
  ],
  'block-type': [form([text('a')]), form([{ type: '▷txet', name: 'a' }]), '"text"'],
  'wrong-type': [form([text('a', { optional: true })]), form([text('a', { optional: '▷yes' })]), 'true or false'],
  'invalid-value': [form([text('first_name')]), form([text('▷first name')]), 'letters'],
};

for (const [rule, [sound, faulty, words]] of Object.entries(EXAMPLES)) {
  examples(rule, { passing: { 'what is sound': sound }, failing: { 'what is not': [faulty, words] } });
}

import { inARow, lookup, post, radio, repeat, text } from '../builders.ts';

const scenario = (steps, more) => ({
  'scenarios/order.json': { title: 'An order', ...more, steps: [{ open: '/' }, ...steps] },
});
const simple = (screen) =>
  inARow({ order: {}, done: {} }, { files: scenario([{ submit: true }, { expect: { screen } }]) });
const blocks = [
  text('name'),
  radio('size', [1, 2]),
  radio('plan', ['basic']),
  repeat('rows', [text('title')]),
  lookup('city', 'cities'),
];
const playing = (steps, more) =>
  inARow(
    { order: { blocks, submit: [{ call: 'send' }] }, done: {} },
    { calls: { send: post(1), cities: { url: '/' } }, files: scenario(steps, more) },
  );

export default {
  rule: 'scenario-mismatch',
  about:
    'Without playing a scenario, lint checks its screens, calls, fields, written options, `that` expressions, `now`, `locale` and the columns of its `examples`. Whether a field is shown at that moment is left to `journey test`.',
  shown: ['a misspelt screen', 'a screen of the journey'],
  passing: {
    'a screen of the journey': simple('done'),
    'rows, numbers as text, emptying and searches': playing([
      { answer: { 'rows.3.title': 'A', size: '2', plan: '', city: 'Any' } },
      { remove: 'rows.0' },
    ]),
    'names from examples': playing(
      [{ answer: { '{{example.field}}': 'A' } }, { expect: { that: ['answers.size == {{example.size}}'] } }],
      { examples: [{ field: 'name', size: 1 }] },
    ),
  },
  failing: {
    'a misspelt screen': [simple('▷doen'), 'Did you mean "done"?'],
    'a field': [playing([{ answer: { '▷rows.0.titel': 'A' } }]), 'Did you mean "rows.0.title"?'],
    'an option': [playing([{ answer: { plan: '▷Basic' } }]), 'Did you mean "basic"?'],
    'a repeat': [playing([{ remove: '▷row.0' }]), 'Did you mean "rows.0"?'],
    'an error': [playing([{ expect: { errors: { '▷nmae': true } } }]), 'Did you mean "name"?'],
    calls: [
      playing([{ expect: { sent: { '▷sned': [] } } }], { replies: { '▷sent': [{}] } }),
      'no call "sent"',
      'Did you mean "send"?',
    ],
    expressions: [
      playing([{ expect: { that: ['answers.▶nmae == null', 'answers.size ▶= 1'] } }]),
      'Did you mean "name"?',
      '==',
    ],
    'a column': [
      playing([{ answer: { name: '▷{{example.nmae}}' } }], { examples: [{ name: 'A' }] }),
      'Did you mean "name"?',
    ],
    'one row of examples': [
      playing([{ expect: { screen: '▷{{example.at}}' } }], { examples: [{ at: 'done' }, { at: 'end' }] }),
      'no screen "end"',
    ],
    'a time': [playing([], { now: '▷2027-13-45T00:00:00Z' }), 'not a time'],
  },
};

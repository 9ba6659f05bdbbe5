import { inARow, post, says, text } from '../builders.ts';

const later = (first, rest = {}) => ({
  calls: { order: post(1), log: post('{{results.order.id}}') },
  screens: { a: { next: 'b', ...first }, b: { submit: [{ call: 'order' }] } },
  ...rest,
});

export default {
  rule: 'later-screen',
  about:
    'What a screen shows, accepts, offers, sends or leads to depends on a later step being complete, or on a result that only later submits fetch.',
  notes: 'Read `steps.ID.visited` or a variable instead.',
  shown: ['a note that waits for a later step', 'a note for a visitor who came back'],
  passing: {
    'a note for a visitor who came back': {
      screens: { cart: { blocks: [says('Welcome back', { when: 'steps.pay.visited' })], next: 'pay' }, pay: {} },
    },
    'printing what a later screen fetches': later({ title: '{{results.order.id}} {{steps.b.complete}}' }),
    'a later screen having been visited': later({ blocks: [text('x', { when: 'steps.b.visited' })] }),
    'a result that another way in fetches': {
      calls: { order: post(1) },
      start: [{ when: 'visit.query.id != null', go: 'link' }, { go: 'a' }],
      screens: {
        a: { next: [{ when: 'results.order.bad', stay: 'No' }, { go: 'b' }] },
        link: { submit: [{ call: 'order' }], next: 'b' },
        b: {},
      },
    },
    'a side trip opened by the last screen': {
      screens: { a: { next: 'b' }, b: {}, trip: { openWhen: 'steps.b.complete' } },
    },
    'the shell': inARow({ a: [], b: [] }, { shell: { above: [says('Done', { when: 'steps.b.complete' })] } }),
  },
  failing: {
    'a note that waits for a later step': [
      { screens: { cart: { blocks: [says('Paid', { when: '▶steps.pay.complete' })], next: 'pay' }, pay: {} } },
      'later screen "pay"',
    ],
    'a field shown by a result': [
      later({ blocks: [text('x', { when: '▶results.order.more' })] }),
      'only the later screen "b" fetches',
    ],
    'a paragraph shown by a step': [
      later({ blocks: [says('A', { when: '▶steps.b.complete' })] }),
      'until the later screen "b"',
    ],
    'next, through a value': [
      later(
        { next: [{ when: '▶values.done', stay: 'No' }, { go: 'b' }] },
        { values: { done: '{{steps.b.complete}}' } },
      ),
      'values.done → steps.b.complete',
    ],
    'a submit that sends a result': [
      later({ submit: [{ log: 'sent', data: '{{▶results.order}}' }] }),
      'only the later screen "b"',
    ],
    'a rule of a screen': [
      inARow({ a: { rules: [{ test: '▶steps.b.complete', message: 'No' }] }, b: [] }),
      'later screen "b"',
    ],
  },
};

import { box, dialog, form, group, number, radio, repeat, text, use } from '../builders.ts';

const both = (first, second, rest = {}) =>
  form(
    [
      radio('k', ['a', 'b', 'c']),
      number('n'),
      number('m'),
      box('c'),
      text('x', { when: first }),
      text(rest.name ?? 'x', { when: second }),
    ],
    { values: rest.values },
  );
const clash = (first, second) => [both(first, second, { name: '▷x' }), 'already the name of a field on this screen'];
const asks = { blocks: [text('x')] };

export default {
  rule: 'duplicate-name',
  notes: `Rename one, or make them exclude each other. Lint accepts screens on different branches, and conditions that it can
prove exclusive: \`x == 'a'\` and \`x == 'b'\`, \`c\` and \`!c\`, \`x > 5\` and \`x <= 5\`. It follows \`&&\`, \`||\`, values, containers,
\`next\` and \`openWhen\`.`,
  shown: ['two notes that are both shown for five staff', 'two notes that are never shown together'],
  passing: {
    'two notes that are never shown together': form([
      number('staff'),
      text('note', { when: 'answers.staff > 5' }),
      text('note', { when: 'answers.staff <= 5' }),
    ]),
    'different options': both("answers.k == 'a'", "'b' == answers.k"),
    'a condition and its opposite': both('answers.c', '!answers.c'),
    'true and false': both('answers.c == true', 'answers.c == false'),
    'ranges that do not meet': both('answers.n > 5', 'answers.n <= 5'),
    'two answers compared both ways': both('answers.n > answers.m', 'answers.n <= answers.m'),
    'null and a value': both('answers.n == null', 'answers.n > 0'),
    'conditions joined with && and ||': both(
      "answers.c && (answers.k == 'a' || answers.k == 'b')",
      "answers.n > 1 && answers.k == 'c'",
    ),
    'a list of options': both("['a', 'b'].includes(answers.k)", "answers.k == 'c'"),
    'conditions behind values': both('values.big', 'values.size < 3', {
      values: { big: '{{values.size > 5}}', size: '{{answers.n}}' },
    }),
    containers: form(
      [box('c'), group([group([text('x')])], { when: 'answers.c' }), use('p', '', { when: '!answers.c' })],
      { parts: { p: asks } },
    ),
    params: form([use('p', 'a', { params: { long: true } })], {
      parts: { p: { blocks: [text('x', { when: 'params.long' }), text('x', { when: '!params.long' })] } },
    }),
    'screens on different branches': {
      config: { c: true },
      screens: { a: { next: [{ when: 'config.c', go: 'b' }, { go: 'c' }] }, b: asks, c: asks },
    },
    'a screen reached only when the other field is hidden': {
      screens: {
        a: {
          blocks: [box('c'), text('x', { when: 'answers.c' })],
          next: [{ when: 'answers.c', go: 'c' }, { go: 'b' }],
        },
        b: { ...asks, next: 'c' },
        c: {},
      },
    },
    'side trips that are never open together': {
      screens: {
        a: { blocks: [box('c')] },
        b: { openWhen: 'answers.c', ...asks },
        c: { openWhen: '!answers.c', ...asks },
      },
    },
    'a row and the top': form([text('x'), repeat('rows', [text('x')])]),
  },
  failing: {
    'two notes that are both shown for five staff': [
      form([
        number('staff'),
        text('note', { when: 'answers.staff >= 5' }),
        text('▷note', { when: 'answers.staff <= 5' }),
      ]),
      'already the name',
    ],
    'no conditions': clash(undefined, undefined),
    'one condition': clash('answers.c', undefined),
    'ranges that meet': clash('answers.n >= 5', 'answers.n <= 5'),
    'ranges with room between whole numbers': clash('answers.n > 5', 'answers.n < 6'),
    'conditions that both hold while unanswered': clash("answers.k != 'a'", "answers.k != 'b' && answers.k != 'c'"),
    'screens on one way': [{ screens: { a: { ...asks, next: 'b' }, b: { blocks: [text('▷x')] } } }, 'on screen "a"'],
    'a side trip and the main way': [
      { screens: { a: asks, trip: { openWhen: 'true', blocks: [text('▷x')] } } },
      'on screen "a"',
    ],
    'a part used twice under one name': [
      form([use('p', 'a'), use('▷p', 'a')], { parts: { p: asks } }),
      '"a.x" is already',
    ],
    'within a row': [form([repeat('rows', [text('x'), text('▷x')])]), '"rows.x" is already'],
    'a field and a group': [
      form([text('▷contact'), text('contact.email')]),
      'also the group that holds "contact.email"',
    ],
    'a field of a screen and one of a dialog': [
      form([text('email')], { dialogs: { d: dialog([text('▷email')]) } }),
      'on screen "form"',
    ],
  },
};

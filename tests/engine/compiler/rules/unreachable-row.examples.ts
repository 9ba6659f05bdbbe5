import { at, box, button, form, number, radio, use } from '../builders.ts';

const table = (...conditions) =>
  form([number('n'), box('c'), radio('k', ['a', 'b']), { type: 'date', name: 'd' }], {
    config: { off: false },
    values: {
      big: '{{answers.n > 5}}',
      v: { first: [...conditions.map((when) => ({ when, value: 1 })), { value: 0 }] },
    },
  });

export default {
  rule: 'unreachable-row',
  about:
    "A row's condition is never true, or earlier rows already match whenever it would. Conditions on `config` and `params` are not taken as constant.",
  notes:
    'Put the narrower row first. A row is compared with the 100 before it, and with any earlier row that has the same condition.',
  shown: ['large after medium', 'large before medium'],
  passing: {
    'large before medium': form([number('staff')], {
      values: {
        size: {
          first: [
            { when: 'answers.staff > 50', value: 'large' },
            { when: 'answers.staff > 5', value: 'medium' },
            { value: 'small' },
          ],
        },
      },
    }),
    'the narrower row first': table('answers.n > 10', 'answers.n > 5'),
    'a default for what is unanswered': table('answers.n > 5', 'answers.n <= 5'),
    'a default after every option': table("answers.k == 'a'", "answers.k == 'b'"),
    'a setting that is off': table('config.off'),
    'rows that overlap in part': table('answers.c && answers.n > 1', 'answers.c', 'answers.n > 1'),
    'a row that a param turns off or on': form(
      [use('p', 'a', { params: { on: true } }), use('p', 'b', { params: { on: false } })],
      {
        parts: { p: { blocks: [button({ first: [{ when: 'params.on', print: true }, { restart: true }] })] } },
      },
    ),
  },
  failing: {
    'large after medium': [
      form([number('staff')], {
        values: {
          size: {
            first: [
              { when: 'answers.staff > 5', value: 'medium' },
              { when: '▷answers.staff > 50', value: 'large' },
              { value: 'small' },
            ],
          },
        },
      }),
      'row 1 already matches',
    ],
    'a constant false': [table('▷1 > 2'), 'never true'],
    'a contradiction': [table("▷answers.k == 'a' && answers.k == 'b'"), 'never true'],
    'a repeat': [table('answers.c', 'answers.n > 1', '▷answers.c'), 'row 1 already matches'],
    'a narrower range': [table('answers.n > 5', '▷answers.n > 10'), 'row 1 already matches'],
    'a narrower range of dates': [
      table("answers.d < '2030-01-01'", "▷answers.d < '2020-01-01'"),
      'row 1 already matches',
    ],
    'a narrower condition, through a value': [
      table('values.big', '▷answers.c && answers.n == 7'),
      'row 1 already matches',
    ],
    'a row that two others cover': [
      table('answers.n > 5', 'answers.n <= 5', '▷answers.n == 3 || answers.n == 9'),
      'the rows before it cover',
    ],
    'next, after a row without when': [
      { screens: { a: { next: [{ go: 'b' }, { when: '▷visit.id == null', go: 'b' }] }, b: {} } },
      'row 1 has no "when"',
    ],
    'start, after a constant true': [
      { start: [{ when: 'true', go: 'form' }, at({ go: 'form' })] },
      'leave no case over',
    ],
    'first among actions': [form([button({ first: [{ print: true }, at({ restart: true })] })]), 'row 1 has no "when"'],
  },
};

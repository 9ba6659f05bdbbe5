import { box, button, form, group, inARow, number, post, radio, repeat, says, text, use } from '../builders.ts';

const ASKED = [
  number('n', { min: 1, integer: true }),
  number('maybe', { min: 1, optional: true }),
  radio('k', ['a', 'b']),
  box('c'),
  box('agreed', { optional: false }),
  text('extra', { when: 'answers.c' }),
  repeat('rows', []),
  { type: 'date', name: 'd', max: '2030-01-01' },
];
const shownIf = (when) => says('Text', { when });
const beside = (when, rest) => form([...ASKED, shownIf(when)], rest);
const after = (when, rest) => inARow({ ask: ASKED, tell: [shownIf(when)] }, rest);
const routed = (...next) => ({ screens: { ask: { blocks: ASKED, next }, a: {} } });
const behind = (route, screen, rest = {}) => ({
  screens: { ask: { blocks: ASKED, next: [{ when: route, go: 'a' }, { go: 'b' }] }, a: screen, b: {} },
  ...rest,
});
const staff = (when) => inARow({ about: [number('staff', { min: 1 })], offer: [says('Team plans', { when })] });
const twice = (when) => ({ parts: { p: { blocks: [shownIf(when)] } } });

export default {
  rule: 'constant-condition',
  about:
    'Lint weighs the condition against the conditions around it, the rows before it, the way to its screen, and the options, limits and rules of the fields that it reads. It warns only when it can prove the outcome.',
  notes: `| Never taken as constant | Because |
| - | - |
| \`config\` | A deployment can change it |
| A condition that reads \`params\` | Another use of the part can change it |
| \`x > 5 \\|\\| x <= 5\`, unless \`x\` is sure to be answered | Both are false for \`null\` |
| A field's limits, on its own screen | They hold only once it is submitted |
| \`"openWhen": "true"\` | It is how a side trip is always open |
| \`"doneWhen": "false"\` | It is how a stepper's stage is never done |

A row of a table that can never match, whatever the fields are, is the error [\`unreachable-row\`](unreachable-row.md).`,
  shown: ['what a limit already demands', 'a condition that tells visitors apart', 'a row after every option'],
  passing: {
    'a condition that tells visitors apart': staff('answers.staff > 1'),
    'both sides of a number that may be unanswered': after('answers.maybe > 5 || answers.maybe <= 5'),
    'the limit of an optional number': after('answers.maybe > 0'),
    'a limit, on the screen that asks': beside('answers.n > 0'),
    'every option, on the screen that asks': beside("answers.k == 'a' || answers.k == 'b'"),
    'a field that may be hidden': after('answers.extra != null'),
    'a setting': after('config.on', { config: { on: true } }),
    'a limit from a setting': inARow(
      { a: [number('n', { min: '{{config.least}}' })], b: [shownIf('answers.n > 0')] },
      { config: { least: 1 } },
    ),
    'a param': form([use('p', 'a', { params: { on: true } })], twice('params.on')),
    'a part that needs it at one of its uses': form(
      [box('c'), use('p', 'a', { when: 'answers.c' }), use('p', 'b')],
      twice('answers.c'),
    ),
    'a side trip that is always open, or open by its own condition': {
      screens: { a: { blocks: [box('c')] }, help: { openWhen: 'true' }, more: { openWhen: 'answers.c' } },
    },
    'a stage that is never done': form([
      { type: 'stepper', label: 'Progress', steps: [{ label: 'Review', screens: [], doneWhen: 'false' }] },
    ]),
    'a screen on the way that is a side trip too': behind('answers.c', {
      openWhen: 'true',
      blocks: [shownIf('answers.c')],
    }),
    'the items of an inner list': form([
      group([says('A', { each: '[1, 2]', when: 'item > 1' })], { each: '[1, 2]', when: 'item > 1' }),
    ]),
    'a variable that an earlier action may have changed': form(
      [{ ...button({ set: 'vars.on', to: false }, { when: 'vars.on', print: true }), when: 'vars.on' }],
      {
        vars: { on: { default: true } },
      },
    ),
    'a result that has been fetched again': form(
      [],
      { calls: { it: post(1) } },
      {
        submit: [
          { call: 'it' },
          { when: 'results.it.bad', stay: 'No' },
          { call: 'it' },
          { when: 'results.it.bad', stay: 'No' },
        ],
      },
    ),
    'a name that a later screen asks': {
      screens: {
        ask: {
          blocks: [box('c'), text('x', { when: 'answers.c' })],
          next: [{ when: '!answers.c && answers.x == null', go: 'a' }, { go: 'b' }],
        },
        a: { blocks: [text('x'), shownIf("answers.x == 'yes'")] },
        b: {},
      },
    },
    'a rule that narrows the limits': form([number('n', { min: 1, rules: [{ test: 'value > 1', message: 'No' }] })]),
    'a rule of a screen on a required answer': form(
      [text('a')],
      {},
      { rules: [{ test: 'answers.a != null', message: 'No' }] },
    ),
    'the shell asking whether there is an answer yet': inARow(
      { a: [text('a')], b: [] },
      { shell: { footer: [says('A', { when: 'answers.a != null' })] } },
    ),
    'quantities that may be empty': form([
      { type: 'quantities', name: 'q', options: [{ value: 'a' }] },
      says('A', { when: 'answers.q.length > 0' }),
    ]),
  },
  failing: {
    'what a limit already demands': [staff('▷answers.staff > 0'), 'always true, given the way here'],
    'a row after every option': [
      {
        screens: {
          choose: {
            blocks: [radio('plan', ['basic', 'plus'])],
            next: [
              { when: "answers.plan == 'basic'", go: 'pay' },
              { when: "▷answers.plan == 'plus'", go: 'pay' },
              { stay: 'Choose a plan.' },
            ],
          },
          pay: {},
        },
      },
      'remove it and the rows after it',
    ],
    'a contradiction': [beside('▷answers.n > 5 && answers.n < 3'), 'never true, whatever the answers are'],
    'a contradiction about a setting': [beside('▷config.on && !config.on', { config: { on: true } }), 'never true'],
    'a constant': [beside('▷true'), 'always true'],
    'a constant behind a value': [beside('▷values.off', { values: { off: false } }), 'never true'],
    'not one option, or not the other': [beside("▷answers.k != 'a' || answers.k != 'b'"), 'always true'],
    'a checkbox against null': [beside('▷answers.c != null'), 'always true'],
    'a list against null': [beside('▷answers.rows == null'), 'never true'],
    'an answer whose field is hidden then': [beside("▷!answers.c && answers.extra == 'x'"), 'conditions of the fields'],
    'both sides of a required number': [after('▷answers.n > 5 || answers.n <= 5'), 'always true'],
    'every option of a required choice': [after("▷['a', 'b'].includes(answers.k)"), 'always true'],
    'below the limit of an optional number': [after('▷answers.maybe < 1'), 'never true'],
    'between two whole numbers': [after('▷answers.n > 1 && answers.n < 2'), 'never true'],
    'a date beyond the limit': [after("▷answers.d > '2031-01-01'"), 'never true'],
    'a box that had to be ticked': [after('▷answers.agreed'), 'always true'],
    'a repeat that needs a row': [after('▷answers.rows.length > 0'), 'always true'],
    'implied by a container': [
      form([number('n'), group([shownIf('▷answers.n > 1')], { when: 'answers.n > 5' })]),
      'conditions around it',
    ],
    'excluded by the route': [
      behind('answers.n > 5', { blocks: [shownIf('▷answers.n == 2')] }),
      'never true, given the way here',
    ],
    'implied by openWhen': [
      { screens: { a: { blocks: [box('c')] }, more: { openWhen: 'answers.c', blocks: [shownIf('▷answers.c')] } } },
      'always true',
    ],
    'a route below a limit': [routed({ when: '▷answers.n == 0', stay: 'No' }, { go: 'a' }), 'never true'],
    'a rule that repeats a limit': [
      form([number('n', { min: 1, rules: [{ test: '▷value > 0', message: 'No' }] })]),
      'remove the rule',
    ],
    'at every use of a part': [
      form([box('c'), group([use('p', 'a'), use('p', 'b')], { when: 'answers.c' })], twice('▷answers.c')),
      'always true',
    ],
    'a button that is never enabled': [
      form([number('n'), { ...button({ print: true }), enabledWhen: '▷answers.n > 2 && answers.n < 1' }]),
      'never true',
    ],
  },
};

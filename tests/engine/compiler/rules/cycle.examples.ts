import {
  box,
  button,
  form,
  group,
  lookup,
  number,
  post,
  repeat,
  says,
  section,
  sections,
  text,
  use,
} from '../builders.ts';

const cart = { vars: { cart: { default: null } }, calls: { load: post('{{vars.cart.id}}', { into: 'vars.cart' }) } };
const check = (body) => ({ calls: { check: post(body) } });
const submit = { submit: [{ call: 'check' }] };

export default {
  rule: 'cycle',
  about:
    '`next`, values, parts, named actions or `onError` go round in a circle, or something depends on itself. The message names each link.',
  notes: `Remove one link. These are the links that lint follows:

| This                                                        | Depends on                                                                                                                                                                                              |
| ----------------------------------------------------------- | ------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------------- |
| An answer                                                   | Its screen being open; its own and its containers' \`when\`; \`default\` and \`mirrors\`; its options' \`from\`, \`when\` and \`value\`; the answers that a lookup's call reads, and \`freeText\`; a repeat's \`count\` |
| A field being valid                                         | Its answer, \`rules\`, \`min\` and \`max\`                                                                                                                                                                    |
| A step being complete                                       | Its fields being valid, its sections being complete, and what it watches                                                                                                                                |
| A result that a \`submit\` fetches                            | That step's screen being open, and what the step watches                                                                                                                                                |
| A screen being open                                         | The screens before it being complete, their \`next\` conditions, and its own \`openWhen\`                                                                                                                   |
| A group, or \`answers\`                                       | Every field under it on this screen and earlier ones, except sensitive ones                                                                                                                             |
| A repeat, read as in \`rows.some(r => r.age < 18)\` | Its \`when\` and \`count\`, and the columns that are named. Rows that are handed on whole depend on every field in them |
| A repeat's \`length\`                                         | The repeat's \`when\` and \`count\`                                                                                                                                                                         |
| Variables, \`calls.ID\`, \`steps.ID.visited\` and other results | Nothing                                                                                                                                                                                                 |

Labels, messages and content depend on whatever they like. To share data that several steps fetch, such as a cart, fill a
variable with \`into\` and read that.`,
  shown: ['two defaults that follow each other', 'one default that follows another answer'],
  passing: {
    'a restart on arrival that has a condition': form(
      [],
      {},
      { onEnter: [{ when: 'visit.query.x != null', restart: true }] },
    ),
    'a restart on arrival at a screen that a link starts at': {
      start: [{ when: 'visit.query.again != null', go: 'again' }, { go: 'a' }],
      screens: { a: {}, again: { onEnter: [{ restart: true }] } },
    },
    'a row shown by the total of another column': form(
      [repeat('rows', [number('cost'), text('receipt', { when: 'values.total > 500' })])],
      { values: { total: '{{sum(answers.rows.map(r => r.cost))}}' } },
    ),
    'a row shown by other columns, through a chain': form([
      repeat('rows', [
        number('who.age'),
        box('adult'),
        text('who.carer', { when: 'sortBy(answers.rows.filter(r => r.adult), r => r.who.age).slice(1)[0].adult' }),
        text('note', { when: 'answers.rows.find(r => r.who.age < 18) != null' }),
      ]),
    ]),
    'a parameter that hides the row': form([
      repeat('rows', [box('a', { when: 'answers.rows.some(r => [{ a: true }].some(r => r.a))' })]),
    ]),
    'one default that follows another answer': form([
      text('billing'),
      text('shipping', { default: '{{answers.billing}}' }),
    ]),
    'ways that part and meet again': {
      config: { a: true },
      screens: { a: { next: [{ when: 'config.a', go: 'b' }, { go: 'c' }] }, b: { next: 'c' }, c: {} },
    },
    'a call that reads the variable it fills': form([button({ call: 'load' })], cart),
    'options from the cart that onChange reloads': form(
      [
        {
          type: 'radio',
          name: 'plan',
          options: { from: 'vars.cart.plans' },
          mirrors: '{{vars.cart.plan}}',
          onChange: [{ call: 'load' }],
        },
      ],
      cart,
    ),
    'rules that read each other and themselves': form([
      number('a', { rules: [{ test: 'answers.a < answers.b', message: 'No' }], max: '{{answers.b}}' }),
      number('b', { rules: [{ test: 'answers.b > answers.a && answers != null', message: 'No' }] }),
    ]),
    'a rule over the whole repeat': form([
      repeat('rows', [
        text('a', { rules: [{ test: 'answers.rows.filter(r => r.a == value).length == 1', message: 'No' }] }),
      ]),
    ]),
    'a row that depends on how many there are': form([
      repeat('rows', [text('a', { when: 'answers.rows.length > 1' })]),
    ]),
    'a field that depends on one below it': form([text('a', { when: 'answers.b' }), box('b')]),
    'labels that read their own answer': form([
      { type: 'radio', name: 'a', label: '{{answers.a}}', options: [{ value: 'x', label: '{{answers.a}}' }] },
    ]),
    'content hidden on its own screen being complete': form([
      text('a'),
      group([says('Done'), button()], { when: 'steps.form.complete' }),
    ]),
    'a field shown on visited, or on a call': form(
      [text('a', { when: 'steps.form.visited && calls.check.failed' })],
      check('{{answers}}'),
      submit,
    ),
    'a field shown by a result that does not send it': form(
      [text('a'), text('b', { when: 'results.check.more' })],
      check('{{answers.a}}'),
      submit,
    ),
    'a sensitive field shown by its own group': form([
      text('a.b'),
      text('a.c', { sensitive: true, when: 'answers.a != null' }),
    ]),
    'a group whose other fields come later': {
      screens: {
        a: { blocks: [text('g.a'), text('b', { when: 'answers.g != null' })], next: 'b' },
        b: { blocks: [text('g.c')] },
      },
    },
    'a name that a later screen holds too': {
      screens: {
        a: {
          blocks: [box('early'), text('n', { when: 'answers.early' }), text('m', { default: '{{values.n}}' })],
          next: 'b',
        },
        b: { blocks: [text('n', { when: '!answers.early' })] },
      },
      values: { n: '{{answers.n}}' },
    },
    'next that reads the result of its own submit': {
      ...check('{{answers}}'),
      screens: {
        a: { blocks: [text('a')], ...submit, next: [{ when: 'results.check.bad', stay: 'No' }, { go: 'b' }] },
        b: {},
      },
    },
    'a rule of a screen over its own answers': form(
      [text('a')],
      {},
      { rules: [{ test: "answers.a != 'x'", message: 'No' }] },
    ),
  },
  failing: {
    'two defaults that follow each other': [
      form([
        text('billing', { default: '{{▶answers.shipping}}' }),
        text('shipping', { default: '{{answers.billing}}' }),
      ]),
      'depend on itself',
    ],
    screens: [{ screens: { a: { next: 'b' }, b: { next: 'c' }, c: { next: '▷b' } } }, 'c → b → c'],
    'a screen that leads to itself': [{ screens: { a: { next: '▷a' } } }, 'a → a'],
    values: [
      form([text('x', { when: 'values.a' })], { values: { a: '{{▶values.b}}', b: '{{values.a}}' } }),
      '"a" depends on itself: a → b → a',
    ],
    parts: [
      form([use('a', 'x')], { parts: { a: { blocks: [use('b', 'y')] }, b: { blocks: [use('▷a', 'z')] } } }),
      'part "a" → part "b" → part "a"',
    ],
    'named actions, once': [
      form([button({ run: 'a' }, { run: 'b' })], { actions: { a: [{ run: 'b' }], b: [{ run: '▷a' }] } }),
      'action "a" → action "b" → action "a"',
    ],
    'a restart on every arrival at the start': [form([], {}, { onEnter: [{ '▷restart': true }] }), 'every arrival'],
    'a restart in a list that the start runs': [
      form([], { actions: { reset: [{ '▷restart': true }] } }, { onEnter: [{ run: 'reset' }] }),
      'every arrival',
    ],
    'a call in its own onError': [
      { calls: { load: { url: '/', onError: [{ call: '▷load' }] } } },
      'call "load" → call "load"',
    ],
    'a field shown by itself': [form([text('a', { when: '▶answers.a == null' })]), 'the answer "a" → the answer "a"'],
    'defaults that follow each other': [
      form([text('a', { default: '{{▶answers.b}}' }), text('b', { default: '{{answers.a}}' })]),
      'the answer "b" → the answer "a" → the answer "b"',
    ],
    'a group shown by what it holds': [form([group([box('a')], { when: '▶answers.a' })]), 'the answer "a"'],
    'a field shown through a value': [
      form([number('a', { when: '▶values.big' })], { values: { big: '{{answers.a > 1}}' } }),
      'values.big → the answer "a" → values.big',
    ],
    'an option offered on its own answer': [
      form([{ type: 'radio', name: 'a', options: [{ value: 1, when: '▶answers.a == null' }] }]),
      'the answer "a"',
    ],
    'a field shown by all answers': [form([text('a', { when: '▶answers != null' })]), 'the answer "a"'],
    'a count of its own rows': [
      form([repeat('rows', [text('a')], { count: '{{▶answers.rows.length + 1}}' })]),
      'the rows of "rows"',
    ],
    'a row shown by all rows': [
      form([repeat('rows', [box('a', { when: '▶answers.rows.some(r => r.a)' })])]),
      'the answer "rows.a"',
    ],
    'a row shown by rows that are used whole': [
      form([repeat('rows', [box('a'), box('b', { when: 'unique(▶answers.rows.filter(r => r.a)).length > 1' })])]),
      'the answer "rows.b"',
    ],
    'a row shown by its own column in an inner repeat': [
      form([
        repeat('rows', [repeat('inner', [box('a', { when: '▶answers.rows.some(r => r.inner.some(i => i.a))' })])]),
      ]),
      'the answer "rows.inner.a"',
    ],
    'a lookup that searches by its own answer': [
      form([lookup('a', 'find')], { calls: { find: { url: '/{{▶answers.a}}' } } }),
      'the answer "a"',
    ],
    'a field shown on its screen being complete': [
      form([text('a', { when: '!▶steps.form.complete' })]),
      '"form" being complete → "a" being valid',
    ],
    'a rule on its step being complete': [
      form([text('a', { rules: [{ test: '▶steps.form.complete', message: 'No' }] })]),
      '"a" being valid',
    ],
    'sections shown on each other': [
      form([sections(section('a', [], { when: '▶steps.b.complete' }), section('b', [], { when: 'steps.a.complete' }))]),
      '"b" being complete → "a" being complete',
    ],
    'a field shown by a result that sends it': [
      form([text('a', { when: '▶results.check.more' })], check('{{answers}}'), submit),
      'results.check → what "form" sends → the answer "a"',
    ],
    'a step that watches its own result': [
      form([], check(1), { ...submit, watch: ['▶results.check'] }),
      'what "form" sends',
    ],
    'a side trip opened by its own answer': [
      { screens: { a: {}, trip: { openWhen: '▶answers.b', blocks: [box('b')] } } },
      'screen "trip" being open',
    ],
    'a side trip and the main way': [
      {
        screens: {
          a: { blocks: [box('a', { when: '▶answers.b' })] },
          trip: { openWhen: 'answers != null', blocks: [] },
          other: { openWhen: 'answers.a', blocks: [box('b')] },
        },
      },
      'screen "other" being open',
    ],
    'a result that a later submit fetches again': [
      {
        ...check(1),
        screens: {
          a: { onEnter: [{ call: 'check' }], blocks: [text('a', { when: '▶results.check.more' })], next: 'b' },
          b: submit,
        },
      },
      'Keep it in a variable with "into"',
    ],
    'a rule of a screen that waits for the screen': [
      form([], {}, { rules: [{ test: '▶steps.form.complete', message: 'No' }] }),
      'depend on itself',
    ],
    'a restart whenever the shell opens': [{ shell: { onOpen: [{ '▷restart': true }] } }, 'whenever a visit begins'],
  },
};

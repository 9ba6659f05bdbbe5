import {
  box,
  button,
  dialog,
  form,
  group,
  inARow,
  lookup,
  number,
  post,
  radio,
  repeat,
  says,
  section,
  sections,
  text,
  use,
} from '../builders.ts';
import { shop } from '../shop-api.ts';

const optional = { optional: true };
const ASKED = [
  text('name'),
  text('nickname', optional),
  number('age', optional),
  radio('by', ['email', 'phone']),
  text('email', { when: "answers.by == 'email'" }),
  text('phone', { when: "answers.by == 'phone'" }),
];
const later = (blocks, rest) => inARow({ ask: ASKED, tell: blocks }, rest);
const sending = (call, submit = [{ call: 'send' }]) => form(ASKED, { calls: { send: call } }, { submit });
const branching = (blocks, rest = {}) => ({
  screens: {
    about: { blocks: [number('staff')], next: [{ when: 'answers.staff > 50', go: 'sites' }, { go: 'check' }] },
    sites: { blocks: [number('sites')], next: 'check' },
    check: { blocks },
  },
  ...rest,
});
const withTrip = (blocks, openWhen, tripBlocks) => ({
  screens: { ...later(blocks).screens, trip: { openWhen, blocks: [text('code'), ...tripBlocks] } },
});
const ordering = (body) => ({
  ...shop({ operation: 'placeOrder', body }),
  ...form(ASKED, {}, { submit: [{ call: 'it' }] }),
});
const inTurn = (more) =>
  form([{ ...sections(section('a', [text('name')]), section('b', [says(more.text)])), ...more.keys }]);

export default {
  rule: 'maybe-unanswered',
  about:
    'A missing answer prints as nothing and is sent as `null`. Lint follows every way to the place, through values, parts, named actions and calls, and warns if one of them leaves the answer out.',
  notes: `| An answer may be missing when | It is safe |
| - | - |
| Its field is \`optional\` | Under a condition such as \`answers.x != null\`, or before \`??\` |
| It or a container has a \`when\` | Where the conditions that lead here imply that \`when\` |
| It is on a branch | Where they imply that branch |
| It is on this screen | In \`submit\` and \`next\`, in a later section of a sequence, or with a written \`default\` |
| It is on a side trip | Under \`steps.ID.complete\` |

The conditions that count are the \`when\` of the block, its containers, the action, the row or the option; the rows and \`stay\` actions before it; the rows of \`next\` that led here; \`openWhen\`; a field's \`rules\`; and the test of \`? :\`.

In a request, write \`?? null\` to say that the server can do without the answer. That is not needed for a whole value that the call's OpenAPI operation does not require or allows to be \`null\`, nor for a group or \`{{answers}}\`.

Lint does not judge results, variables, what lies inside a lookup's value or the rows of a repeat from outside it. It says nothing where an answer hangs on more than 30 others, or on more than 20 routes.`,
  shown: ['an answer from a branch', 'a condition that implies the branch', 'a fallback'],
  passing: {
    'a condition that implies the branch': branching([
      says('{{answers.sites}} sites', { when: 'answers.staff > 100' }),
    ]),
    'a fallback': form([text('nickname', optional), says("Hello, {{answers.nickname ?? 'there'}}.")]),
    'a required answer from an earlier screen': later([says('{{answers.name}}')]),
    'a check for null, on the block or around it': later([
      says('{{answers.nickname}}', { when: 'answers.nickname != null' }),
      group([says('{{answers.age}}')], { when: 'answers.age >= 18 && answers.name != null' }),
    ]),
    "the field's own condition, or the opposite of its sibling's": later([
      says('{{answers.email}}', { when: "answers.by == 'email'" }),
      says('{{answers.phone}}', { when: "answers.by != 'email'" }),
    ]),
    'one of two answers, of which one is always asked': later([says('{{answers.email ?? answers.phone}}')]),
    'a test inside the hole': later([says("{{answers.age != null && answers.age > 1 ? answers.age + 1 : ''}}")]),
    'a guard that calls a method or does a sum': later([
      says('{{answers.nickname}}', { when: "answers.nickname.startsWith('A')" }),
      says('{{answers.nickname}}', { when: 'answers.nickname.length > 0' }),
      says('{{answers.age}}', { when: 'answers.age * 12 > 100' }),
      says("{{(answers.age ?? 0) == 0 ? '' : answers.age}}"),
    ]),
    'comparisons, sums and lists, which do without': later([
      says("{{answers.age > 1}} {{sum([answers.age, 1])}} {{[answers.email, answers.phone].join(' ')}}"),
    ]),
    'checkboxes and repeats, which are never null': form([
      box('a'),
      repeat('rows', []),
      says('{{answers.a}} {{answers.rows.length}}'),
    ]),
    'a table of values that guards each row': later([says('{{values.reach}}')], {
      values: {
        reach: {
          first: [{ when: "answers.by == 'email'", value: '{{answers.email}}' }, { value: '{{answers.phone}}' }],
        },
      },
    }),
    'the key of a value that is sure': later([says('{{values.who.name}}')], {
      values: { who: { value: { name: '{{answers.name}}', age: '{{answers.age}}' } } },
    }),
    'the branch, by way of a table of values': branching(
      [says('{{answers.sites}}', { when: "values.size == 'large'" })],
      {
        values: { size: { first: [{ when: 'answers.staff > 50', value: 'large' }, { value: 'small' }] } },
      },
    ),
    'the route that led here': {
      screens: {
        ask: { blocks: ASKED, next: [{ when: "answers.by == 'phone'", go: 'call' }, { go: 'write' }] },
        call: { title: '{{answers.phone}}' },
        write: { next: 'sent' },
        sent: { title: '{{answers.email}}' },
      },
    },
    'a route on an answer that is asked only beside it': {
      screens: {
        a: { blocks: [box('c')], next: [{ when: 'answers.c', go: 'b' }, { go: 'c' }] },
        b: { blocks: [...ASKED, box('news', { when: "answers.by == 'email'" })], next: 'c' },
        c: { next: [{ when: 'answers.news', go: 'd' }, { leave: '/' }] },
        d: { title: '{{answers.name}} {{answers.email}}' },
      },
    },
    'one name that each branch asks': {
      screens: {
        ask: { blocks: [box('c')], next: [{ when: 'answers.c', go: 'a' }, { go: 'b' }] },
        a: { blocks: [text('x')], next: 'end' },
        b: { blocks: [text('x')], next: 'end' },
        end: { title: '{{answers.x}}' },
      },
    },
    'a rule that asks for one answer or the other': inARow({
      ask: [
        text('a', optional),
        text('b', optional),
        text('c', { rules: [{ test: 'answers.a != null || answers.b != null', message: 'No' }] }),
      ],
      tell: [says('{{answers.a ?? answers.b}}')],
    }),
    'a group that is there': inARow({
      ask: [box('c'), group([text('bill.street'), text('bill.city')], { when: 'answers.c' })],
      tell: [says('{{answers.bill.city}}', { when: 'answers.bill != null' })],
    }),
    'a side trip that is complete, or that waits for a step': withTrip(
      [says('{{answers.code}}', { when: 'steps.trip.complete' })],
      'steps.tell.complete',
      [says('{{answers.name}}')],
    ),
    'an earlier section of a sequence': inTurn({ text: '{{answers.name}}' }),
    'a default on this screen': form([number('n', { default: 1 }), says('{{answers.n}}')]),
    "a field's own answer in its messages": form([
      number('n', { rules: [{ test: 'value > 1', message: '{{answers.n}}' }] }),
    ]),
    'the conditions of an option, an item and a row': later([
      { type: 'radio', name: 'r', options: [{ value: 1, label: '{{answers.age}}', when: 'answers.age != null' }] },
      { type: 'list', items: [{ text: '{{answers.age}}', when: 'answers.age != null' }] },
    ]),
    'all answers, and required ones, in a submit': sending(post({ all: '{{answers}}', name: '{{answers.name}}' })),
    'null, on purpose': sending(post({ age: '{{answers.age ?? null}}' })),
    'the condition of the action that makes the call': sending(post('{{answers.email}}'), [
      { when: "answers.by == 'email'", call: 'send' },
    ]),
    'a stay before the call': sending(post('{{answers.age}}'), [
      { when: 'answers.age == null', stay: 'No' },
      { call: 'send' },
    ]),
    'an earlier row of first': sending(post('{{answers.phone}}'), [
      { first: [{ when: "answers.by == 'email'", print: true }, { call: 'send' }] },
    ]),
    'a guard on value in onChange': form([
      text('a', { onChange: [{ when: 'value != null', notify: '{{answers.a}}' }] }),
    ]),
    'a key that the operation does not require': ordering({
      buyer: '{{answers.name}}',
      lines: [{ product: 'A', amount: '{{answers.age}}' }],
    }),
    'a dialog that opens after the question': inARow(
      { a: [text('name')], b: [button({ open: 'd' })] },
      { dialogs: { d: dialog([says('{{answers.name}}')]) } },
    ),
    'a dialog that guards the answer itself': form([text('name'), button({ open: 'd' })], {
      dialogs: { d: dialog([says('{{answers.name}}', { when: 'answers.name != null' })]) },
    }),
    "a dialog's own answer in its submit": form([button({ open: 'd' })], {
      calls: { send: post('{{answers.name}}') },
      dialogs: { d: dialog([text('name')], { submit: [{ call: 'send' }] }) },
    }),
    'an answer that a rule of its screen demands': inARow({
      a: { blocks: [text('name', { optional: true })], rules: [{ test: 'answers.name != null', message: 'No' }] },
      b: [says('{{answers.name}}')],
    }),
    'a button that waits for the answer': form([
      text('name'),
      { ...button({ notify: '{{answers.name}}' }), enabledWhen: 'answers.name != null' },
    ]),
  },
  failing: {
    'an answer from a branch': [branching([says('{{▶answers.sites}} sites')]), 'without completing screen "sites"'],
    'a condition that is wider than the branch': [
      branching([says('{{▶answers.sites}}', { when: 'answers.staff >= 50' })]),
      '"sites"',
    ],
    'an optional answer': [later([says('Hello {{▶answers.nickname}}')]), 'it is optional'],
    'a field that is not always shown': [later([says('{{▶answers.email}}')]), 'it is not always shown'],
    'the wrong guard': [later([says('{{▶answers.email}}', { when: "answers.by == 'phone'" })]), '"email"'],
    'a guard with a way round it': [
      later([says('{{▶answers.age}}', { when: "answers.age > 1 || answers.by == 'email'" })]),
      '"age"',
    ],
    'a guard that null passes': [
      later([says('{{▶answers.nickname}}', { when: "answers.nickname != 'Al'" })]),
      '"nickname"',
    ],
    'the wrong side of a test': [later([says("{{answers.age == null ? ▶answers.age : ''}}")]), '"age"'],
    'a fallback that may be missing too': [later([says('{{answers.email ?? ▶answers.nickname}}')]), '"nickname"'],
    'inside a function and a sum': [later([says('{{money(▶answers.age * 2)}}')]), '"age"'],
    'through values': [
      later([says('{{▶values.b}}')], { values: { a: '{{answers.age * 12}}', b: '{{values.a}} months' } }),
      'values.b needs "age"',
    ],
    'on the screen that asks it': [form([text('name'), says('{{▶answers.name}}')]), 'not have filled it in yet'],
    'in free sections': [inTurn({ text: '{{▶answers.name}}', keys: { free: true } }), '"name"'],
    'in a row': [form([repeat('rows', [text('a'), says('{{▶item.a}}')])]), '"rows.a"'],
    'in one use of a part, once': [
      later([use('p', 'a', { when: 'answers.age != null' }), use('p', 'b'), use('p', 'c')], {
        parts: { p: { blocks: [says('{{▶answers.age}}')] } },
      }),
      'where screen "tell" uses this',
    ],
    'from a side trip, and on one': [
      withTrip([says('{{▶answers.code}}')], 'true', [says('{{▶answers.name}}')]),
      'screen "trip"',
      'screen "ask"',
    ],
    'in an address, a query, a header and a body': [
      sending({
        method: 'POST',
        url: '/a/{{▶answers.age}}',
        query: { a: '{{▶answers.age}}' },
        headers: { A: '{{▶answers.age}}' },
        body: ['{{▶answers.age}}'],
      }),
      "?? '…'",
      '?? null',
      '?? null',
      '?? null',
    ],
    'sent by a button, which checks nothing': [
      form([text('name'), button({ call: 'send' })], { calls: { send: post('{{▶answers.name}}') } }),
      'not have filled it in yet',
    ],
    "in a lookup's search": [
      form([text('zip'), lookup('street', 'find')], { calls: { find: { url: '/{{▶answers.zip}}' } } }),
      '"zip"',
    ],
    'a key that the operation requires': [ordering({ buyer: '{{▶answers.nickname}}' }), '"nickname"'],
    'inside the text of a key that it does not require': [
      { ...ordering({ buyer: 'A' }), calls: { it: { operation: 'addNote', body: { note: 'Age {{▶answers.age}}' } } } },
      '"age"',
    ],
    'a dialog that opens beside the question': [
      form([text('name'), button({ open: 'd' })], { dialogs: { d: dialog([says('{{▶answers.name}}')]) } }),
      'not have filled it in yet',
    ],
    'the shell': [
      form([text('name')], { shell: { footer: [says('{{▶answers.name}}')] } }),
      'without completing screen "form"',
    ],
  },
};

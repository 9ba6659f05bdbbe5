import { at, box, button, form, lookup, number, object, post, radio, repeat, says, text, use } from '../builders.ts';

const count = { count: { default: 0 } };

export default {
  rule: 'type-mismatch',
  about:
    'A condition is not true or false, an object is printed, or a `default`, `mirrors`, `set`, `into` or table row gives the wrong kind of value.',
  shown: ['text as the default of a number', 'text that is converted'],
  passing: {
    'text that is converted': form([number('lines', { default: '{{number(visit.query.lines)}}' })]),
    'labels of any printable type': form(
      [number('n', { label: '{{1 + 1}}' }), radio('a', [1, true])],
      {},
      { title: '{{visit.today}}' },
    ),
    'anything in a variable whose default is null': form(
      [button({ set: 'vars.x', to: 1 }, { set: 'vars.x', to: 'a' })],
      { vars: { x: { default: null } } },
    ),
    'null for any answer': form([number('n'), button({ set: 'answers.n', to: null })]),
    'a set of one row': form([repeat('rows', [number('n')]), button({ set: 'answers.rows.0.n', to: 1 })]),
    'the keys of options, extras and free text together': form(
      [
        lookup('street', 'find', {
          options: { from: 'results.find', label: '{{item.id}}' },
          extra: [{ value: { kind: 'none' }, label: 'None' }],
          freeText: { line: '{{query}}' },
        }),
        says('{{answers.street.id + 1}} {{answers.street.kind}} {{answers.street.line.trim()}}'),
      ],
      { calls: { find: { url: '/', returns: { type: 'array', items: object({ id: { type: 'number' } }) } } } },
    ),
  },
  failing: {
    'text as the default of a number': [form([number('lines', { default: '{{▶visit.query.lines}}' })]), 'number(…)'],
    'a condition that is a number': [form([number('n'), says('A', { when: '▶answers.n' })]), 'must be true or false'],
    'a default of another type': [
      form([number('n', { default: '▶ten' }), box('b', { default: at(1) })]),
      'needs a number',
      'needs true or false',
    ],
    'a default that is a list': [form([text('a', { default: at(['x']) })]), 'needs text, not a list'],
    'a date that does not exist': [form([{ type: 'date', name: 'd', min: '▶2027-02-30' }]), 'not a real date'],
    'a set of another type': [form([button({ set: 'vars.count', to: '▶one' })], { vars: count }), 'needs a number'],
    'a set of what cannot change': [
      form([button({ set: '▷config.a', to: 1 })], { config: { a: 1 } }),
      'cannot be changed',
    ],
    'a set of part of an answer': [
      form([repeat('rows', [text('a')]), button({ clear: '▷answers.rows.length' })]),
      'as a whole',
    ],
    'an into of another type': [
      { vars: count, calls: { load: { url: '/', returns: { type: 'string' }, into: '▷vars.count' } } },
      'is a number',
    ],
    'a group printed': [
      form([text('a.b', { label: '{{ ▶answers.a }}' }), says('Is {{▶answers.a}}')]),
      'such as .b',
      'such as .b',
    ],
    'an object as its own label': [
      form([{ type: 'radio', name: 'a', options: [at({ value: { id: 1 } })] }]),
      'Add a "label"',
    ],
    'each over what is not a list': [form([says('A', { each: '▶visit.id' })]), 'needs a list'],
    'rows of a table that disagree': [
      { config: { a: true }, values: { v: { first: [{ when: 'config.a', value: 1 }, { value: '▷free' }] } } },
      'give a number',
    ],
    'value typed by the field that runs the call': [
      form([text('a', { onChange: [{ call: 'save' }] }), number('b', { onChange: [{ call: 'save' }] })], {
        calls: { save: post('{{▶value * 2}}') },
      }),
      'value is text',
    ],
    'reply typed by returns': [
      { calls: { load: { url: '/', returns: { type: 'string' }, ok: '▶reply' } } },
      'reply is text',
    ],
    'a header that is an object': [
      { calls: { load: { url: '/', headers: { a: '▷{{visit.query}}' } } } },
      'cannot be sent as text',
    ],
    'a param that gives no name': [
      form([use('p', 'a', { params: { n: '__proto__' } })], { parts: { p: { blocks: [text('▷{{params.n}}')] } } }),
      'cannot be used as a name',
    ],
    'a token that is an object': [
      { calls: { token: { url: '/', result: { a: 1 } }, it: post(1, { token: '▷token' }) } },
      'A token is text',
    ],
    'remote text that is a list': [
      { calls: { words: { url: '/', result: [1] } }, text: { call: '▷words' } },
      'Remote text is an object',
    ],
    'a time that is not whole': [form([text('a', { logAfterMs: '▷{{1 / 2}}' })]), 'a whole number'],
  },
};

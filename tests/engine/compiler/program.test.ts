import { describe, expect, test } from 'vitest';
import { box, button, compiled, form, lookup, number, post, programOf, repeat, says } from './harness.ts';
import { section, sections, text, use } from './harness.ts';
import { shop } from './shop-api.ts';

const literal = (value) => ({ op: 'literal', value });
const answer = (path, row = undefined) => ({ op: 'read', from: 'answers', path: path.split('.'), ...(row && { row }) });
const paths = (reads) => reads.map(({ from, path }) => [from, ...path].join('.'));
const blocksOf = (journey) => programOf(journey).screens[0].blocks;
const callOf = (journey) => blocksOf(journey).at(-1).actions[0].call;
const calling = (call, rest = {}, blocks = []) =>
  callOf(form([...blocks, button({ call: 'it' })], { calls: { it: call }, ...rest }));

describe('screens', () => {
  test('come after all that lead to them, however they are written', () => {
    const next = [{ when: 'config.skip', go: 'end' }, { go: 'middle' }];
    const screens = { trip: { openWhen: 'true', next: 'end' }, end: {}, middle: { next: 'end' }, first: { next } };
    const program = programOf({ start: 'first', config: { skip: true }, screens });
    expect(program.screens.map(({ step, path }) => `${step} ${path}`)).toEqual([
      'first /',
      'middle /middle',
      'end /end',
      'trip /trip',
    ]);
  });

  test('survive being written as JSON', () => {
    const program = programOf(
      form([text('a', { hint: '*A*' }), repeat('rows', [number('n')]), button({ print: true })]),
    );
    expect(JSON.parse(JSON.stringify(program))).toStrictEqual(program);
  });
});

describe('fields', () => {
  test('of one name get ids of their own', () => {
    const blocks = blocksOf(form([box('c'), text('x', { when: 'answers.c' }), text('x', { when: '!answers.c' })]));
    expect(blocks.map(({ id }) => id)).toEqual(['c', 'x', 'x~2']);
  });

  test.each([
    ['contact.lastName', 'Last name'],
    ['post_code', 'Post code'],
    ['homeZIPCode2', 'Home ZIP code 2'],
  ])('named %s are labelled "%s"', (name, label) => {
    expect(blocksOf(form([text(name)]))[0].label).toEqual(literal(label));
  });

  test('with the same limits share one schema', () => {
    const program = programOf(
      form([
        text('a', { maxLength: 3 }),
        number('n', { min: 0, max: '{{1 + answers.a.length}}' }),
        text('b', { maxLength: 3 }),
      ]),
    );
    expect(program.limits).toEqual([
      { type: 'string', maxLength: 3 },
      { type: 'number', minimum: 0 },
    ]);
    expect(program.screens[0].blocks.map(({ limits }) => limits)).toEqual([0, 1, 0]);
  });

  test('that repeat start with one row, or none when optional or counted', () => {
    const blocks = blocksOf(
      form([repeat('a', []), repeat('b', [], { optional: true }), repeat('c', [], { count: 2 })]),
    );
    expect(blocks.map(({ min }) => min)).toEqual([1, 0, 0]);
  });
});

describe('names', () => {
  test("a repeat's item is a read of its row, and an each's is a local", () => {
    const heading = { type: 'heading', text: '{{item.a}}' };
    const [rows] = blocksOf(form([repeat('rows', [text('a'), heading, { ...heading, each: 'answers.rows' }])]));
    expect(rows.blocks[1].text).toEqual([answer('a', 'rows')]);
    expect(rows.blocks[2].blocks[0].text).toEqual([
      { op: 'get', of: { op: 'local', name: 'item' }, key: literal('a') },
    ]);
  });

  test('a part in a repeat reads, names and calls within its row', () => {
    const part = {
      calls: { check: post('{{here.zip}}') },
      blocks: [text('zip'), button({ call: 'check' }, { focus: 'zip' }, { notify: '{{results.check}}' })],
    };
    const [rows] = blocksOf(form([repeat('rows', [use('p', 'home')])], { parts: { p: part } }));
    const [field, { actions }] = rows.blocks[0].blocks;
    expect(field).toMatchObject({ id: 'rows.home.zip', name: ['home', 'zip'] });
    expect(actions).toMatchObject([
      { call: { id: 'rows.home.check', row: 'rows', body: answer('home.zip', 'rows') } },
      { field: { name: 'home.zip', row: 'rows' } },
      { message: { from: 'results', path: ['rows.home.check'], row: 'rows' } },
    ]);
  });

  test("a part's call hides the journey's, except from the journey's own named actions", () => {
    const part = { calls: { load: { url: '/own' } }, blocks: [button({ call: 'load' }, { run: 'again' })] };
    const journey = form([use('p', 'a')], {
      parts: { p: part },
      calls: { load: { url: '/' } },
      actions: { again: [{ call: 'load' }] },
    });
    const [own, named] = blocksOf(journey)[0].blocks[0].actions;
    expect([own.call.id, named.actions[0].call.id]).toEqual(['a.load', 'load']);
  });

  test('uses of a part without a name have results of their own', () => {
    const part = { calls: { load: { url: '/' } }, blocks: [button({ call: 'load' })] };
    const ids = blocksOf(form([use('p'), use('p')], { parts: { p: part } })).map(
      ({ blocks }) => blocks[0].actions[0].call.id,
    );
    expect(ids).toEqual(['p.load', 'p.load~2']);
  });

  test("a scenario's condition may read anything in use, sensitive or not", () => {
    const idle = { calls: { load: { url: '/' } }, blocks: [] };
    const { checkCondition } = compiled(form([text('pin', { sensitive: true })], { parts: { idle } }));
    expect(checkCondition("answers.pin == '1' && steps.form.complete").problems).toEqual([]);
    expect(checkCondition('answers.pni == null').problems).toMatchObject([
      { rule: 'unknown-name', offset: 8, length: 3 },
    ]);
    expect(checkCondition('results.load == null').problems).toMatchObject([{ rule: 'unknown-name' }]);
  });
});

describe('steps', () => {
  const stepsOf =
    (...steps) =>
    (calls, values = {}) =>
      blocksOf(form([sections(...steps)], { calls, values }))[0].blocks;

  test('mention what their submit reads through calls, lists and values, and nothing else', () => {
    const submit = [
      { run: 'send', when: 'answers.a != null' },
      { set: 'answers.d', to: 'x' },
    ];
    const calls = { send: post('{{values.b}}', { onError: [{ notify: '{{answers.c}}' }] }) };
    const rest = { calls, values: { b: '{{answers.b}}' }, actions: { send: [{ call: 'send' }] } };
    const [screen] = programOf(
      form(
        ['a', 'b', 'c', 'd'].map((name) => text(name)),
        rest,
        { submit },
      ),
    ).screens;
    expect(paths(screen.mentions)).toEqual(['answers.a', 'answers.b']);
    expect(paths(screen.submit[0].mentions)).toEqual(['answers.a']);
  });

  test("mention other steps' results, but not their own or those that no submit fetches", () => {
    const calls = {
      first: post(1),
      loose: { url: '/' },
      second: post(['{{results.first}}', '{{results.loose}}', '{{results.second}}']),
    };
    const [, second] = stepsOf(
      section('a', [], { submit: [{ call: 'first' }] }),
      section('b', [], { submit: [{ call: 'second' }] }),
    )(calls);
    expect(paths(second.mentions)).toEqual(['results.first']);
  });

  test('leave a sensitive answer for the last step that sends it to wipe', () => {
    const submit = [{ call: 'send' }];
    const steps = stepsOf(
      section('a', [text('pin', { sensitive: true })], { submit }),
      section('b', [], { submit }),
    )({ send: post('{{answers.pin}}') });
    expect(steps).toMatchObject([
      { mentions: [], sends: ['pin'], wipes: [] },
      { mentions: [], sends: ['pin'], wipes: ['pin'] },
    ]);
  });

  test('on different branches each wipe a sensitive answer', () => {
    const next = [{ when: 'visit.query.b != null', go: 'b' }, { go: 'c' }];
    const sender = { submit: [{ call: 'send' }] };
    const screens = { a: { blocks: [text('pin', { sensitive: true })], next }, b: sender, c: sender };
    expect(programOf({ screens, calls: { send: post('{{answers.pin}}') } }).screens.map(({ wipes }) => wipes)).toEqual([
      [],
      ['pin'],
      ['pin'],
    ]);
  });
});

describe('calls', () => {
  const setting = { op: 'read', from: 'config', path: ['api'] };
  const id = { op: 'read', from: 'visit', path: ['id'] };

  test.each([
    ['{{config.api}}/a/{{config.api}}', [{ value: setting, raw: true }, '/a/', { value: setting }]],
    ['{{visit.id}}/a', [{ value: id }, '/a']],
    ['{{visit.id}}', [{ value: id, raw: true }]],
  ])('encode the holes of %s, except a setting at its start or all of it', (url, expected) => {
    expect(calling({ url }, { config: { api: '/api' } }).url).toEqual(expected);
  });

  test('are retried only if they read', () => {
    expect(calling({ url: '/' })).toMatchObject({
      method: 'GET',
      retry: { times: 2, delayMs: 1000 },
      timeoutMs: 45000,
    });
    expect(calling(post(1, { read: true, retry: { times: 0 } })).retry).toEqual({ times: 0, delayMs: 1000 });
    expect(calling(post(1))).not.toHaveProperty('retry');
  });

  test("keep a body's key named description", () => {
    expect(calling(post({ description: 'Blue' })).body).toEqual(literal({ description: 'Blue' }));
  });

  test("of a lookup mention the answers they search by, and not the lookup's results", () => {
    const blocks = blocksOf(
      form([text('zip'), lookup('street', 'find')], { calls: { find: { url: '/{{answers.zip}}/{{query}}' } } }),
    );
    expect(blocks[1]).toMatchObject({ debounceMs: 250, minLength: 1, extra: [], call: { mentions: [answer('zip')] } });
  });

  test('take method, server, path and reply from their operation', () => {
    expect(callOf(shop({ operation: 'getOrder', path: { id: '{{answers.n}}' } }, [number('n')]))).toMatchObject({
      method: 'GET',
      url: ['https://eu.shop.example/v1/orders/', { value: answer('n') }],
      expects: ['object'],
      mentions: [answer('n')],
    });
  });

  test('take their encoding from their operation, and their address and headers from its API', () => {
    const api = { url: '/proxy/', headers: { 'X-A': 'api', 'X-B': 'api' } };
    expect(callOf(shop({ operation: 'addNote', headers: { 'x-b': 'call' } }, [], api))).toMatchObject({
      encoding: 'form',
      url: ['/proxy/notes'],
      headers: {
        entries: [
          ['X-A', literal('api')],
          ['x-b', literal('call')],
        ],
      },
    });
  });

  test('expect null where an operation allows it, and nothing where it has no reply', () => {
    expect(callOf(shop({ operation: 'findOrders', query: { text: 'a' } })).expects).toEqual(['null', 'array']);
    expect(callOf(shop({ operation: 'cancelOrder', path: { id: 1 } }))).not.toHaveProperty('expects');
  });
});

test('hosts are those allowed and those written in the journey', () => {
  const blocks = [
    says('[Help](https://Help.Example:8443/a), or https://text.example.'),
    button({ leave: '{{values.url}}' }),
  ];
  const rest = {
    allowedHosts: ['*.Pay.example', 'bücher.example'],
    values: { url: "{{'//value.example/' + 'https://*.example'}}" },
  };
  expect(programOf(form(blocks, { ...rest, description: 'https://note.example' })).hosts).toEqual([
    '*.pay.example',
    'help.example',
    'text.example',
    'value.example',
    'xn--bcher-kva.example',
  ]);
});

import { describe, expect, test } from 'vitest';
import { typeDeclarations } from '../../../engine/compiler/index.ts';
import { button, compiled, details, form, inARow, lint, post, programOf, says, text, use } from './harness.ts';

const read = (from, ...path) => ({ op: 'read', from, path });
const literal = (value) => ({ op: 'literal', value });

describe('dialogs', () => {
  const dialog = {
    title: 'Call {{answers.name}} back',
    size: 'small',
    blocks: [text('phone'), text('pin', { sensitive: true })],
    submit: [{ call: 'ask' }],
    closeLabel: 'Not now',
    onClose: [{ log: 'dismissed' }],
  };
  const calls = { ask: post({ phone: '{{answers.phone}}', pin: '{{answers.pin}}', card: '{{answers.card}}' }) };
  const blocks = [text('name'), text('card', { sensitive: true }), button({ open: 'callback' })];

  test('one in the folder is a step with a form, which sends and wipes only its own sensitive answers', () => {
    const program = programOf(form(blocks, { calls, files: { 'dialogs/callback.json': dialog } }));
    expect(program.screens[0].blocks[2].actions).toEqual([{ do: 'open', target: { dialog: 'callback' } }]);
    expect(program.dialogs).toMatchObject([
      {
        step: 'callback',
        size: 'small',
        closeLabel: literal('Not now'),
        onClose: [{ do: 'log' }],
        mentions: [read('answers', 'phone')],
        sends: ['pin'],
        wipes: ['pin'],
        form: { schema: { required: ['phone', 'pin'] }, uiSchema: { phone: { 'ui:widget': 'text' } } },
      },
    ]);
  });

  test('their ids are among the generated types', () => {
    const { journey, types } = compiled(form(blocks, { calls, dialogs: { callback: dialog } }));
    expect(typeDeclarations(journey.program, types)).toContain('export type DialogId = "callback";');
  });
});

describe('the shell', () => {
  test('shell.json reads every screen, and its hosts are allowed', () => {
    const shell = {
      footer: [says('{{answers.late}} [Help](https://help.example/)')],
      idle: [{ when: 'visit.hasChat', afterMs: '{{config.idleMs}}', actions: [{ chat: true }, { focus: 'late' }] }],
      chat: { global: 'Widget', onConversation: [{ set: 'vars.chat', to: '{{value}}' }] },
    };
    const rest = { config: { idleMs: 5 }, vars: { chat: { default: '' } }, files: { 'shell.json': shell } };
    const program = programOf(inARow({ first: [], last: [text('late')] }, rest));
    expect(program.hosts).toEqual(['help.example']);
    expect(program.shell).toMatchObject({
      header: [],
      footer: [{ type: 'paragraph' }],
      idle: [{ afterMs: read('config', 'idleMs'), actions: [{ do: 'chat' }, { field: { name: 'late' } }] }],
      chat: { global: 'Widget', everyMs: 300, readAfterMs: 3000, onConversation: [{ to: { name: 'value' } }] },
    });
  });

  test('a fault in shell.json is reported there', () => {
    const files = { 'shell.json': '{\n  "footer": [{ "type": "paragraph", "text": "{{vars.x}}" }]\n}' };
    expect(lint(form([], { files }))).toMatchObject([{ rule: 'unknown-name', file: 'shell.json', line: 2 }]);
  });

  test('logging and remote text have their local names', () => {
    const calls = { log: post({ what: '{{event.name}}' }), words: { url: '/words/{{namespace}}' } };
    const rest = { calls, logging: { call: 'log' }, text: { call: 'words' }, messages: { failed: 'Sorry' } };
    expect(programOf(form([], { ...rest, startAfresh: true, errorFocus: 'field' }))).toMatchObject({
      logging: { call: { id: 'log' } },
      text: { call: { url: ['/words/', { value: { op: 'local', name: 'namespace' } }] } },
      messages: { failed: literal('Sorry') },
      startAfresh: true,
      errorFocus: 'field',
    });
  });

  test('a journey that uses none of this has none of the keys', () => {
    expect(Object.keys(programOf(form([]))).filter((key) => /dialogs|shell|tokens|logging|text/.test(key))).toEqual([]);
  });
});

describe('parts', () => {
  test('one without a name works in the shell, a dialog and a details block, each with its own calls and ids', () => {
    const blocks = [details('terms', [says('{{results.load}}')]), button({ call: 'load' }, { open: 'terms' })];
    const program = programOf(
      form([details('outer', [use('legal')]), button({ open: 'help' })], {
        parts: { legal: { blocks, calls: { load: { url: '/terms' } } } },
        shell: { footer: [use('legal')] },
        dialogs: { help: { title: 'Help', blocks: [use('legal')] } },
      }),
    );
    const uses = [program.screens[0].blocks[0].blocks[0], program.dialogs[0].blocks[0], program.shell.footer[0]];
    for (const {
      blocks: [shown, pressed],
    } of uses) {
      expect(pressed.actions[1].target).toEqual({ block: shown.id });
      expect(shown.blocks[0].text[0].children).toEqual([read('results', pressed.actions[0].call.id)]);
    }
    expect(new Set(uses.map(({ blocks: [shown] }) => shown.id)).size).toBe(3);
  });

  test("a part's call is run from outside by its qualified id, and still reads its own answers", () => {
    const parts = { address: { blocks: [text('street')], calls: { units: { url: '/units/{{here.street}}' } } } };
    const program = programOf(
      form([use('address', 'service'), use('address', 'billing')], { parts }, { submit: [{ call: 'service.units' }] }),
    );
    expect(program.screens[0].submit).toMatchObject([
      { call: { id: 'service.units', url: ['/units/', { value: read('answers', 'service', 'street') }] } },
    ]);
  });
});

describe('steps', () => {
  test('rules focus on a field or on a details block', () => {
    const rules = [
      { test: 'answers.a != null', message: 'A', focus: 'a' },
      { when: 'answers.a == "x"', test: 'answers.b != null', message: 'B', focus: 'more', afterMs: 500 },
    ];
    const keys = {
      rules,
      submitLabel: false,
      backLabel: false,
      submitWhen: 'answers.a != "y"',
      aliases: ['/*'],
      history: 'hold',
    };
    const [screen] = programOf(form([text('a'), details('more', [text('b')])], {}, keys)).screens;
    expect(screen).toMatchObject({
      rules: [{ focus: { name: 'a' } }, { focus: { block: screen.blocks[1].id }, afterMs: 500 }],
      submitLabel: false,
      backLabel: false,
      submitWhen: { op: '!=' },
      aliases: ['/*'],
      history: 'hold',
      form: { schema: { required: ['a', 'b'] } },
    });
  });

  test('a step does not watch what it sends in the background', () => {
    const calls = { save: post('{{answers.a}}'), note: post('{{answers.b}}') };
    const submit = [
      { call: 'note', background: true },
      { call: 'save', optional: true },
    ];
    const [screen] = programOf(form([text('a'), text('b')], { calls }, { submit })).screens;
    expect(screen.submit).toMatchObject([{ background: true }, { optional: true }]);
    expect(screen.mentions).toEqual([read('answers', 'a')]);
  });
});

describe('calls', () => {
  const documentOf = (operations) => ({
    openapi: '3.1.0',
    paths: Object.fromEntries(
      Object.entries(operations).map(([id, method]) => [`/${id}`, { [method]: { operationId: id } }]),
    ),
  });

  test("an API spans several files, and its token, timeout and retry are its calls' defaults", () => {
    const files = {
      'a.json': documentOf({ token: 'get', open: 'get' }),
      'b.json': documentOf({ list: 'get', save: 'post' }),
    };
    const api = {
      openapi: ['a.json', 'b.json'],
      token: 'token',
      timeoutMs: '{{config.ms}}',
      retry: { times: 5, when: 'reply.busy == true' },
    };
    const calls = {
      token: { operation: 'token' },
      open: { operation: 'open', token: false, timeoutMs: 7 },
      list: {
        operation: 'list',
        retry: { delayMs: 9 },
        poll: { while: 'reply.pending == true', times: 3, everyMs: 4 },
      },
      save: { operation: 'save' },
    };
    const onEnter = ['open', 'list', 'save'].map((call) => ({ call }));
    const program = programOf(form([], { files, apis: { api }, calls, config: { ms: 8 } }, { onEnter }));
    const [open, list, save] = program.screens[0].onEnter.map(({ call }) => call);
    expect(program.tokens).toMatchObject([{ id: 'token', url: ['/token'] }]);
    expect([program.tokens[0].token, open.token, save.retry]).toEqual([undefined, undefined, undefined]);
    expect(open.timeoutMs).toBe(7);
    expect(save).toMatchObject({ token: program.tokens[0], timeoutMs: read('config', 'ms') });
    expect(list).toMatchObject({ retry: { times: 5, delayMs: 9, when: { op: '==' } }, poll: { times: 3, everyMs: 4 } });
  });

  test('the position is a read that is not retried', () => {
    const calls = { where: { device: 'position', result: '{{reply.latitude}}' } };
    const { journey, types } = compiled(form([button({ call: 'where' })], { calls }));
    expect(journey.program.screens[0].blocks[0].actions[0].call).toMatchObject({
      device: 'position',
      method: 'GET',
      url: [],
      retry: { times: 0 },
    });
    expect(types.results.where).toEqual({ kind: 'number' });
  });
});

describe('blocks', () => {
  test('quantities are a list of values and numbers', () => {
    const field = { type: 'quantities', name: 'phones', options: [{ value: 'desk' }], max: 9 };
    const { journey, types } = compiled(form([field]));
    const [
      {
        blocks,
        form: { schema },
      },
    ] = journey.program.screens;
    expect(blocks).toMatchObject([{ type: 'quantities', max: 9 }]);
    expect(schema.properties.phones).toMatchObject({
      type: 'array',
      minItems: 1,
      items: { properties: { value: { oneOf: [{ const: 'desk' }] }, quantity: { type: 'integer', maximum: 9 } } },
    });
    expect(typeDeclarations(journey.program, types)).toMatch(/value\?: "desk";\s+quantity\?: number/);
  });

  test('a bot check is sensitive, and is wiped by the step that sends it', () => {
    const calls = { challenge: { url: '/challenge' }, send: post('{{answers.proof}}') };
    const field = { type: 'botCheck', name: 'proof', call: 'challenge' };
    expect(programOf(form([field], { calls }, { submit: [{ call: 'send' }] })).screens[0]).toMatchObject({
      blocks: [{ sensitive: true, label: literal('I am not a robot'), call: { id: 'challenge' } }],
      mentions: [],
      wipes: ['proof'],
    });
  });

  test("an option's button reads its item, and a feature may have a hint", () => {
    const options = {
      from: "['a', 'b']",
      image: 'assets/{{item}}.svg',
      features: ['Plain', { label: 'Fast', hint: 'Very' }],
      button: { label: 'More', actions: [{ log: '{{item}}' }] },
    };
    expect(programOf(form([{ type: 'cards', name: 'plan', options }])).screens[0].blocks[0].options).toMatchObject([
      {
        image: ['assets/', { value: { name: 'item' } }, '.svg'],
        features: {
          items: [
            literal('Plain'),
            {
              entries: [
                ['label', literal('Fast')],
                ['hint', literal('Very')],
              ],
            },
          ],
        },
        button: { actions: [{ event: { op: 'local', name: 'item' } }] },
      },
    ]);
  });

  test('a panel, a countdown and a stepper', () => {
    const blocks = [
      { type: 'panel', title: 'Cart', style: 'cart wide', open: true, blocks: [says('Body')], footer: [says('Total')] },
      { type: 'countdown', until: '{{visit.today}}', label: 'Ends in' },
      { type: 'stepper', steps: [{ label: 'Pay', screens: ['last'], doneWhen: 'steps.last.complete' }] },
    ];
    expect(programOf(inARow({ first: blocks, last: [] })).screens[0].blocks).toMatchObject([
      { style: 'cart wide', open: literal(true), footerFrom: 1, blocks: [{}, {}] },
      { until: read('visit', 'today'), blocks: [] },
      { steps: [{ screens: ['last'], doneWhen: read('steps', 'last', 'complete') }] },
    ]);
  });
});

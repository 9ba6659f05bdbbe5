import { describe, expect, it } from 'vitest';
import { reportOf, review } from '../../../engine/diff/index.ts';
import { post, text } from '../harness.ts';
import { CLAIM, edited, linesOf, version, whole } from './harness.ts';

const claim = version(CLAIM);
const told = (edit) => linesOf(claim, version(edited(CLAIM, edit)));
const replaced = (from, to) => linesOf(claim, version(JSON.stringify(CLAIM).replaceAll(from, to)));
const between = (before, after) => linesOf(version(whole(before)), version(whole(after)));

describe('a change is told in plain words', () => {
  it.each([
    ['a path and a title', (_, { survey }) => Object.assign(survey, { path: '/rate', title: 'Rate us' })],
    [
      'a new screen',
      (_, screens) => {
        screens.resume.next = 'hello';
        screens.hello = { title: 'Hello', blocks: [text('nickname', { optional: true })], next: 'policy' };
      },
    ],
    [
      'a removed screen',
      (_, screens) => {
        screens.check.next = 'end';
        delete screens.survey;
      },
    ],
    [
      'a type, and being required',
      (_, { survey }) => Object.assign(survey.blocks[0], { type: 'text', optional: false }),
    ],
    ['limits', (_, { items }) => Object.assign(items.blocks[0].blocks[0], { min: 5, max: undefined, integer: false })],
    [
      'options',
      (_, { assessor }) => {
        assessor.blocks[0].options[0].label = 'Before noon';
        assessor.blocks[0].options[1] = { value: 'eve', label: 'Evening', when: 'vars.helped' };
      },
    ],
    [
      'a default, a condition and being sensitive',
      (_, { assessor, survey }) => {
        assessor.blocks[0].default = 'pm';
        Object.assign(survey.blocks[0], { when: 'answers.kind=="fire"', sensitive: true });
      },
    ],
    ['a question that moves to another screen', (_, { incident, policy }) => policy.blocks.push(incident.blocks.pop())],
    [
      'a question that moves into a conditional group',
      (_, { survey }) => {
        survey.blocks = [{ type: 'group', title: 'More', when: 'vars.helped', blocks: survey.blocks }];
      },
    ],
    ['questions in another order', (_, { incident }) => incident.blocks.reverse()],
    [
      'rules',
      (_, { incident }) => {
        incident.blocks[1].rules = [
          { test: 'year(value) > 2022', message: 'That is too long ago.' },
          { test: 'month(value) != 2', message: 'Not February.' },
        ];
      },
    ],
    [
      'branches',
      (_, { items, safety }) => {
        items.next[0].when = 'values.total > 1';
        safety.next = 'items';
      },
    ],
    ['an order that matters', ({ values }) => values.excess.first.unshift(...values.excess.first.splice(1, 1))],
    ['an order that does not', (_, { incident }) => incident.next.unshift(...incident.next.splice(2, 1))],
    [
      'a request',
      ({ calls }) => {
        Object.assign(calls.findPolicy, {
          url: '/v2/{{answers.policy}}',
          query: { from: 2020 },
          headers: { 'X-Channel': 'app' },
        });
        Object.assign(calls.findPolicy, { ok: undefined, result: { lapsed: "{{reply.status != 'live'}}" } });
        Object.assign(calls.sendClaim, { method: 'PUT' }).body.loss.kind = 'any';
      },
    ],
    [
      'when a request is made',
      (_, { check, survey }) => {
        check.submit[0].when = 'values.total > 0';
        survey.onEnter = [{ call: 'findPolicy' }];
      },
    ],
    [
      'values, variables and settings',
      ({ values, vars, config }) => {
        values.excess.first[0].value = 300;
        vars.helped.default = true;
        config.limits = { rooms: 2 };
        config.fastTrack = 750;
      },
    ],
    ['a named list of actions', ({ actions }) => actions.noteHelp.pop()],
    [
      'wording',
      (_, { check, end }) => {
        check.submitLabel = 'Send';
        end.blocks[2].items[0] = 'Keep all your receipts.';
      },
    ],
    [
      'a change in a part, once',
      ({ parts: { contact } }) => {
        contact.blocks[0].maxLength = 40;
        contact.blocks[1].when = 'here.name.length > 1';
        contact.calls.towns.query.near = '{{here.name.trim()}}';
      },
    ],
    ['a change to one use of a part', (_, { witness }) => (witness.blocks[0].params.who = 'Full')],
  ])('%s', (_, edit) => expect(told(edit)).toMatchSnapshot());

  it('tells a renamed answer once, not wherever it is read', () => {
    expect(replaced(/(?<=answers\.|"name":")kind/g, 'cause')).toEqual([
      'questions: Question "Kind of loss" (`cause`) on screen `incident`: renamed from `kind`.',
    ]);
  });

  it('tells a renamed screen once, not wherever it is led to', () => {
    expect(replaced('"details"', '"contact"')).toEqual([
      'screens: Screen `contact`: renamed from `details`.',
      'screens: Screen `contact`: the path is now `/contact` (was `/details`).',
    ]);
  });

  it('tells what a new question adds to a request that sends all answers', () => {
    const asking = (...blocks) => ({
      calls: { save: post('{{answers}}') },
      screens: { a: { blocks, submit: [{ call: 'save' }], next: 'b' }, b: {} },
    });
    expect(between(asking(text('x')), asking(text('x'), text('y')))).toContain(
      'requests: Request `save`: now sending `y` within `answers`.',
    );
  });

  it("follows an OpenAPI document, and tells an API's header once", () => {
    const using = (path, method, key) =>
      version(
        whole({
          apis: { shop: { openapi: 'api.json', url: '/api', headers: { Channel: key } } },
          calls: { one: { operation: 'one' }, two: { operation: 'two' } },
          screens: { a: { onEnter: [{ call: 'one' }, { call: 'two' }] } },
        }),
        {
          'api.json': {
            openapi: '3.1.0',
            paths: { [path]: { [method]: { operationId: 'one' } }, '/two': { get: { operationId: 'two' } } },
          },
        },
      );
    expect(linesOf(using('/one', 'put', 'a'), using('/v2/one', 'post', 'b'))).toEqual([
      'requests: Request `one`: the method is now `POST` (was `PUT`).',
      'requests: Request `one`: the URL is now `/api/v2/one` (was `/api/one`).',
      "requests: Requests `one` and `two`: the header `Channel` is now `'b'` (was `'a'`).",
    ]);
  });

  it("tells when another reply changes the type of a lookup's answer", () => {
    expect(told(({ parts }) => (parts.contact.calls.towns.returns.items.type = 'number'))).toEqual([
      expect.stringContaining('the stored type `string`'),
      expect.stringMatching(/^requests: .*the result's `\[\]` is now a number \(was text\)/),
    ]);
  });

  it("tells each key of a result whose type changes with the call's `returns`", () => {
    const returning = (properties) => ({
      calls: { get: { url: '/get', returns: { type: 'object', properties } } },
      screens: { a: { onEnter: [{ call: 'get' }] } },
    });
    const [string, number] = [{ type: 'string' }, { type: 'number' }];
    expect(between(returning({ a: string, b: string }), returning({ a: number, c: string }))).toEqual([
      "requests: Request `get`: the result's `a` is now a number (was text); the result's `b` is gone (was text); the result's `c` is new, and is text.",
    ]);
    expect(between(returning({ a: string }), returning({ a: { ...string, description: 'A note' } }))).toEqual([]);
  });

  it("tells when an operation's reply has another type", () => {
    const replying = (type) => {
      const schema = { type: 'object', properties: { id: { type } } };
      const responses = { 200: { description: 'OK', content: { 'application/json': { schema } } } };
      return version(
        whole({
          apis: { shop: { openapi: 'api.json', url: '/api' } },
          calls: { one: { operation: 'one' } },
          screens: { a: { onEnter: [{ call: 'one' }] } },
        }),
        { 'api.json': { openapi: '3.1.0', paths: { '/one': { get: { operationId: 'one', responses } } } } },
      );
    };
    expect(linesOf(replying('string'), replying('number'))).toEqual([
      "requests: Request `one`: the result's `id` is now a number (was text).",
    ]);
  });

  it('tells once of nested groups that come or go together and read alike', () => {
    const blocks = [text('x'), text('y')];
    const group = (inside, layout?) => ({ type: 'group', layout, blocks: inside });
    const [flat, nested] = [[...blocks, text('z')], [group([group(blocks), text('z')], 'sidebar')]].map((all) => ({
      screens: { a: { blocks: all } },
    }));
    expect(between(nested, flat)).toEqual([
      'questions: Group that begins with question "x" (`x`) on screen `a`: removed (laid out as a sidebar).',
    ]);
    expect(between(flat, nested).filter((line) => line.includes(': added'))).toHaveLength(1);
  });

  it('tells that a group is gone, and not that each thing in it has moved', () => {
    const blocks = [text('x'), text('y')];
    expect(
      between(
        { screens: { a: { blocks: [{ type: 'group', title: 'G', layout: 'row', blocks }] } } },
        { screens: { a: { blocks } } },
      ),
    ).toEqual(['questions: Group "G" on screen `a`: removed (laid out as a row).']);
  });

  it('tells the first key of an empty body as an addition alone', () => {
    const sending = (body) => ({ calls: { save: post(body) }, screens: { a: { onEnter: [{ call: 'save' }] } } });
    expect(between(sending({}), sending({ n: 1 }))).toEqual([
      'requests: Request `save`: added the body key `n` = `1`.',
    ]);
  });

  it('shows only the part of a long text that differs', () => {
    const saying = (word) => ({
      screens: { a: { blocks: [{ type: 'paragraph', text: `${'start '.repeat(50)}${word}${' end'.repeat(50)}` }] } },
    });
    const [line] = between(saying('may'), saying('must'));
    expect(line).toMatch(/the text is now "…(start ){1,7}must( end){1,9}…" \(was "…(start ){1,7}may( end){1,9}…"\)/);
  });

  it('names the theme, assets and back end files that differ by more than their line ends', () => {
    const before = version(CLAIM, {
      'theme.css': 'a\nb',
      'assets/logo.svg': '1',
      'backend/lib/old.ts': '1',
      'README.md': '1',
    });
    const after = version(CLAIM, { 'theme.css': 'a\r\nb', 'assets/logo.svg': '2', 'README.md': '2' });
    expect(linesOf(before, after)).toEqual([
      'files: `assets/logo.svg`: changed.',
      'files: `backend/lib/old.ts`: removed.',
    ]);
  });
});

describe('how it is written makes no difference', () => {
  const reversed = (value) =>
    Array.isArray(value)
      ? value.map(reversed)
      : value && typeof value === 'object'
        ? Object.fromEntries(
            Object.entries(value)
              .reverse()
              .map(([key, inner]) => [key, reversed(inner)]),
          )
        : value;
  const {
    screens: { policy, ...screens },
    parts,
    ...rest
  } = CLAIM;
  const source = JSON.stringify(CLAIM);

  it.each([
    ['comments and layout', `\uFEFF// A note\r\n${JSON.stringify(CLAIM, null, '\t').replace(/\n}$/, ',\n}')}`],
    ['key order', reversed(CLAIM)],
    ['descriptions', edited(CLAIM, (_, { policy }) => (policy.description = policy.next[0].description = 'A note'))],
    [
      'spacing, quotes and brackets',
      source.replaceAll("answers.kind == 'theft'", '( answers [\\"kind\\"]==\\"theft\\" )').replaceAll('{{', '{{ '),
    ],
    [
      'defaults written out',
      edited(CLAIM, ({ calls }, { survey }) => {
        calls.findPolicy.method = 'GET';
        Object.assign(survey, { path: '/survey', next: [{ go: 'end' }] });
      }),
    ],
    [
      'entries in files of their own',
      { ...rest, screens },
      { 'screens/policy.json': policy, 'parts/contact.json': parts.contact },
    ],
  ])('%s', (_, journey, files?) => expect(reportOf(review(claim, version(journey, files)))).toBe('No changes.\n'));
});

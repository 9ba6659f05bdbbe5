import { describe, expect, it } from 'vitest';
import { answer, OK, on, oneScreen, play, post, submit, text, that, visiting } from '../harness.ts';

const calling = (call, rest = {}) =>
  oneScreen([text('name')], { submit: [{ call: 'go' }] }, { calls: { go: call }, ...rest });
const button = (label, actions, more = {}) => ({ type: 'button', label, actions, ...more });

function submitted(call, replies = OK, name = 'A', rest = {}) {
  const page = visiting(calling(call, rest), { go: replies });
  page.visitor.answer('name', name);
  page.visitor.submit();
  return page;
}

describe('a request', () => {
  it('keeps a visitor’s text as text in its path, query, headers and form body', () => {
    const hole = '{{answers.name}}';
    const call = {
      method: 'POST',
      url: `{{config.api}}/x/${hole}?fixed=1`,
      query: { q: hole, none: null, many: [1, 2] },
      headers: { 'X-Name': hole },
      encoding: 'form',
      body: { a: hole, n: '{{0.1 + 0.2}}' },
    };
    const [request] = submitted(call, OK, 'a/b?c&d=é\nX: #', { config: { api: 'https://api.example/v1' } }).requests;
    const encoded = 'a%2Fb%3Fc%26d%3D%C3%A9%0AX%3A%20%23';
    expect(request.url).toBe(`https://api.example/v1/x/${encoded}?fixed=1&q=${encoded}&many=1&many=2`);
    expect(request.body).toBe(`a=${encoded}&n=0.3`);
    expect(request.headers).toMatchObject({
      'X-Name': 'a/b?c&d=%C3%A9%0AX: #',
      'Content-Type': 'application/x-www-form-urlencoded',
    });
  });

  it.each([
    ['climbs the path', '/api/{{answers.name}}/x', '..'],
    ['names another host', '{{answers.name}}', 'https://other.example/x'],
    ['names another host without a scheme', '{{answers.name}}', '//other.example/x'],
  ])('is not sent if an answer %s', (_, url, name) => {
    const page = submitted({ url }, OK, name);
    expect(page.requests).toEqual([]);
    expect(page.holds("calls.go.error.kind == 'blocked'")).toBe(true);
  });
});

describe('a reply', () => {
  it('is judged by `ok`, reshaped by `result` and stored by `into`', () => {
    const call = post({}, { ok: "reply.status == 'OK'", result: { yes: "{{reply.flag == 'Y'}}" }, into: 'vars.last' });
    play(
      calling(call, { vars: { last: { default: null } } }),
      [
        answer({ name: 'A' }),
        submit,
        on('form', { that: ["calls.go.error.kind == 'refused'", 'calls.go.failures == 1'] }),
        submit,
        that('calls.go.failures == 2'),
        submit,
        on('done', { that: ['results.go.yes', 'vars.last.yes', '!calls.go.failed', 'calls.go.failures == 0'] }),
      ],
      { replies: { go: [{ body: { status: 'NO' } }, { status: 500 }, { body: { status: 'OK', flag: 'Y' } }] } },
    );
  });

  it('fails if it is not the kind of thing that `returns` describes', () => {
    const page = submitted(post({}, { returns: { type: 'object' } }), [{ body: '<html>' }]);
    expect(page.holds("calls.go.error.kind == 'unreadable'")).toBe(true);
  });

  it('is pending until it comes, and times out after timeoutMs', () => {
    play(
      calling(post({}, { timeoutMs: 100 })),
      [
        answer({ name: 'A' }),
        submit,
        { wait: 99 },
        that('calls.go.pending'),
        { wait: 1 },
        that('!calls.go.pending', "calls.go.error.kind == 'timeout'"),
        { wait: 500 },
        on('form'),
      ],
      { replies: { go: [{ body: {}, delayMs: 200 }] } },
    );
  });
});

describe('a failed call', () => {
  it('keeps every answer, shows the error bar and can be tried again', () => {
    play(
      calling(post({})),
      [
        answer({ name: 'A' }),
        submit,
        on('form', { shows: ['could not reach the server'], that: ["answers.name == 'A'"] }),
        { press: 'Try again' },
        on('done', { hides: ['could not reach'] }),
      ],
      { replies: { go: [{ fail: 'network' }, ...OK] } },
    );
  });

  it('runs onError instead of the error bar and the actions after it', () => {
    const onError = [{ stay: '{{calls.go.error.body.why}}', field: 'name' }];
    const journey = oneScreen(
      [text('name')],
      { submit: [{ call: 'go' }, { notify: 'After' }] },
      { calls: { go: post({}, { onError }) } },
    );
    play(
      journey,
      [answer({ name: 'A' }), submit, on('form', { errors: { name: 'Taken' }, hides: ['After', 'went wrong'] })],
      { replies: { go: [{ status: 422, body: { why: 'Taken' } }] } },
    );
  });

  it('gives onError the failure as `error`, and offers to try again after its `notify`', () => {
    const actions = { explain: [{ notify: 'Status {{error.status}}' }] };
    play(
      calling(post({}, { onError: [{ run: 'explain' }] }), { actions }),
      [answer({ name: 'A' }), submit, on('form', { shows: ['Status 409'] }), { press: 'Try again' }, on('done')],
      { replies: { go: [{ status: 409 }, ...OK] } },
    );
  });

  it('runs its button’s onError if it has none', () => {
    const journey = oneScreen(
      [button('Find', [{ call: 'go' }], { onError: [{ notify: 'By hand, please' }] })],
      {},
      { calls: { go: post({}) } },
    );
    play(journey, [{ press: 'Find' }, on('form', { shows: ['By hand, please'], hides: ['went wrong'] })], {
      replies: { go: [{ status: 500 }] },
    });
  });
});

describe('a read', () => {
  it.each([
    [{ fail: 'network' }, 3],
    [{ status: 408 }, 3],
    [{ status: 429 }, 3],
    [{ status: 503 }, 3],
    [{ status: 404 }, 1],
  ])('that gets %j is sent %i times, a second apart, and is one failure', (reply, times) => {
    const page = submitted({ url: '/api/read' }, [reply]);
    page.tab.wait(999);
    expect(page.requests).toHaveLength(1);
    page.tab.wait(10_000);
    expect(page.requests).toHaveLength(times);
    expect(page.holds('calls.go.failures == 1')).toBe(true);
    expect(page.requests[0].headers).toEqual({});
  });

  const finder = oneScreen(
    [text('q'), button('Find', [{ call: 'go' }])],
    { onEnter: [{ call: 'go' }, { notify: 'Entered' }] },
    { calls: { go: { url: '/api', query: { q: '{{answers.q}}' } } } },
  );
  const slowThenFast = {
    replies: {
      go: [
        { body: 'old', delayMs: 800 },
        { body: 'new', delayMs: 50 },
      ],
    },
  };

  it('is cancelled by a newer one', () => {
    play(
      finder,
      [
        answer({ q: 'x' }),
        { press: 'Find' },
        { wait: 1000 },
        on('form', { that: ["results.go == 'new'"], hides: ['Entered'] }),
      ],
      slowThenFast,
    );
  });

  it('goes on with the newer one’s reply if they ask the same', () => {
    play(
      finder,
      [{ press: 'Find' }, { wait: 50 }, on('form', { that: ["results.go == 'new'"], shows: ['Entered'] })],
      slowThenFast,
    );
  });
});

describe('a write', () => {
  const keys = ({ requests }) => requests.map(({ headers }) => headers['Idempotency-Key']);
  const call = post({ name: '{{answers.name}}' });

  it.each([[{ fail: 'network' }], [{ status: 408 }], [{ status: 502 }], [{ body: {}, delayMs: 50_000 }]])(
    'after %j is not retried by itself, and keeps its key across a reload',
    (reply) => {
      const page = submitted(call, [reply, ...OK]);
      page.tab.wait(60_000);
      expect(page.requests).toHaveLength(1);
      page.tab.reload();
      page.visitor.submit();
      expect(keys(page)).toEqual([expect.stringMatching(/./), keys(page)[0]]);
    },
  );

  it('gets a new key once it has been answered', () => {
    const page = submitted(call, [{ status: 400 }]);
    page.visitor.submit();
    expect(new Set(keys(page)).size).toBe(2);
  });

  it('has a key for each different request', () => {
    const page = submitted(call, [{ status: 500 }]);
    for (const name of ['B', 'A']) {
      page.visitor.answer('name', name);
      page.visitor.submit();
    }
    const [first, second, third] = keys(page);
    expect([second === first, third === first]).toEqual([false, true]);
  });

  it('waits for the one before it, and is filled in when it is sent', () => {
    const journey = oneScreen(
      [text('name'), button('One', [{ call: 'one' }]), button('Two', [{ call: 'two' }])],
      {},
      { calls: { one: post(1), two: post('{{answers.name}}') } },
    );
    play(
      journey,
      [
        { press: 'One' },
        { press: 'One' },
        { press: 'Two' },
        { expect: { sent: { one: [1], two: [] }, that: ['calls.two.pending'] } },
        answer({ name: 'late' }),
        { wait: 100 },
        { expect: { sent: { one: [1], two: ['late'] } } },
      ],
      { replies: { one: [{ body: {}, delayMs: 100 }], two: OK } },
    );
  });
});

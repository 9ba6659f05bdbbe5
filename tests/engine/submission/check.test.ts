import { describe, expect, it } from 'vitest';
import { choice, oneScreen, post, text } from '../harness.ts';
import { checking, forged, STORE } from './counter.ts';

const signup = {
  screens: {
    about: {
      blocks: [
        text('name', { maxLength: 10 }),
        { type: 'number', name: 'staff', label: 'staff', min: 1, integer: true },
        choice('radio', 'plan', ['basic', { value: 'pro', label: 'Pro', when: 'answers.staff > 5' }]),
      ],
      next: [{ when: 'answers.staff > 50', go: 'sites' }, { go: 'contact' }],
    },
    sites: { blocks: [{ type: 'number', name: 'sites', label: 'sites' }], next: 'contact' },
    contact: {
      blocks: [
        {
          type: 'email',
          name: 'contact.email',
          label: 'email',
          rules: [{ test: "!value.endsWith('.test')", message: 'No.' }],
        },
        { type: 'checkbox', name: 'post', label: 'post', optional: true },
        text('contact.street', { when: 'answers.post' }),
      ],
      submit: STORE,
      next: 'done',
    },
    done: { final: true },
  },
};
const honest = { name: 'Acme', staff: 3, plan: 'basic', contact: { email: 'a@acme.example' }, post: false };
const faultsOf = (verdict) => verdict.errors?.map(({ field, step }) => field ?? `step ${step}`);

describe('the check of a submission', () => {
  const check = checking(signup);
  const faults = (changes) => faultsOf(check(forged('contact', { ...honest, ...changes })));

  it('accepts the answers that a visitor could have given', () => {
    expect(check(forged('contact', honest))).toEqual({
      accepted: { answers: honest, sensitive: {}, visitId: 'v', locale: 'en-US' },
    });
  });

  it.each([
    ['a skipped screen', { staff: 80 }, ['sites']],
    ['a missing answer', { name: undefined }, ['name']],
    ['a broken limit', { name: 'A very long name', staff: 1.5 }, ['name', 'staff']],
    ['a broken rule', { contact: { email: 'a@acme.test' } }, ['contact.email']],
    ['a malformed answer', { contact: { email: 'nobody' } }, ['contact.email']],
    ['an option that does not exist', { plan: 'free' }, ['plan']],
    ['an option that was not on offer', { plan: 'pro' }, ['plan']],
    ['an unknown field', { discount: 100 }, ['discount']],
    ['an unknown field in a group', { contact: { ...honest.contact, admin: true } }, ['contact.admin']],
    ['a hidden field', { contact: { ...honest.contact, street: 'High St' } }, ['contact.street']],
    ['an answer from a closed screen', { sites: 2 }, ['sites']],
    ['a number as text', { staff: '3' }, ['staff']],
    ['text as an object', { name: { a: 1 } }, ['name']],
    ['text as a list', { name: ['Acme'] }, ['name']],
    ['a checkbox as text', { post: 'no' }, ['post']],
    ['a group as text', { contact: 'a@acme.example' }, ['contact.email', 'contact']],
  ])('refuses %s', (_, changes, fields) => {
    expect(faults(changes)).toEqual(fields);
  });

  it.each(['__proto__', 'constructor'])('refuses a field named %s', (name) => {
    const answers = JSON.parse(JSON.stringify(honest).replace('{', `{"${name}":{"x":1},`));
    expect(faultsOf(check(forged('contact', answers)))).toEqual([name]);
  });

  it.each([
    ['checkboxes', 'a', 'b'],
    ['quantities', { value: 'a', quantity: 1 }, { value: 'b', quantity: 2 }],
  ])('takes %s from a page that has the options in another order, but none twice', (type, a, b) => {
    const checkPicks = checking({ screens: { form: { blocks: [choice(type, 'picks', ['a', 'b'])], submit: STORE } } });
    expect(checkPicks(forged('form', { picks: [b, a] })).accepted.answers).toEqual({ picks: [a, b] });
    expect(faultsOf(checkPicks(forged('form', { picks: [a, a] })))).toEqual(['picks']);
    expect(faultsOf(checkPicks(forged('form', { picks: [b, a, a] })))).toEqual(['picks']);
  });

  it('words an error as the page would, with the step that it is on', () => {
    expect(check(forged('contact', { ...honest, contact: { email: 'a@acme.test' } }))).toEqual({
      errors: [{ field: 'contact.email', step: 'contact', message: 'No.' }],
    });
  });

  it.each([
    [[], 'the whole'],
    [{ ...forged('contact', honest), answers: [] }, '"answers"'],
    [{ ...forged('contact', honest), version: '1' }, '"version"'],
    [forged('about', honest), '"step"'],
    [forged('contact', honest, { visit: {} }), '"visit.id"'],
    [forged('contact', honest, { visit: { id: 'v', today: '', start: '', locale: '?' } }), '"visit.locale"'],
    [forged('contact', honest, { results: { a: 1 } }), '"results"'],
  ])('names what is wrong with a body that no page would send (%#)', (body, part) => {
    expect(() => check(body)).toThrow(part);
  });
});

describe('what a step refuses', () => {
  const age = { type: 'number', name: 'age', label: 'age' };
  const stay = { when: 'answers.age < 18', stay: 'Too young.', field: 'age' };
  const send = { submit: STORE, next: 'done' };

  it.each([
    ['in a submit', { submit: [stay], next: 'send' }],
    ['in a first', { submit: [{ first: [stay, { log: 'adult' }] }], next: 'send' }],
    ['in next', { next: [stay, { go: 'send' }] }],
  ])('holds for a stay %s', (_, screen) => {
    const check = checking({ screens: { age: { blocks: [age], ...screen }, send, done: {} } });
    expect(check(forged('send', { age: 17 })).errors).toEqual([{ field: 'age', step: 'age', message: 'Too young.' }]);
    expect(check(forged('send', { age: 18 })).accepted.answers).toEqual({ age: 18 });
  });

  it('holds for a branch that leads elsewhere', () => {
    const next = [{ when: 'answers.age < 18', go: 'sorry' }, { go: 'send' }];
    const check = checking({ screens: { age: { blocks: [age], next }, sorry: {}, send, done: {} } });
    expect(faultsOf(check(forged('send', { age: 17 })))).toEqual(['step age']);
  });

  it('holds inside sections', () => {
    const section = { type: 'section', id: 'who', title: 'Who', blocks: [age], submit: [stay] };
    const check = checking(oneScreen([{ type: 'sections', blocks: [section] }], { submit: STORE }));
    expect(faultsOf(check(forged('form', {})))).toEqual(['age']);
    expect(faultsOf(check(forged('form', { age: 17 })))).toEqual(['age']);
    expect(faultsOf(check(forged('form', { age: 18 })))).toBeUndefined();
  });

  it("goes by the server's date unless the visitor's is today's somewhere", () => {
    const date = { type: 'date', name: 'start', label: 'start', min: '{{visit.today}}' };
    const check = checking(oneScreen([date], { submit: STORE }));
    const on = (today) => faultsOf(check(forged('form', { start: today }, { visit: { ...forged().visit, today } })));
    expect([on('2027-01-15'), on('2020-01-01')]).toEqual([undefined, ['start']]);
  });
});

describe('rows', () => {
  const blocks = [text('name'), text('why', { when: "item.name == 'other'" })];
  const check = checking(
    oneScreen([{ type: 'repeat', name: 'rows', label: 'rows', min: 1, max: 2, blocks }], { submit: STORE }),
  );

  it.each([
    [[{ name: 'a' }, { name: 'other', why: 'b' }], undefined],
    [[{ name: 'a' }, { name: 'other' }], ['rows.1.why']],
    [[{ name: 'a', why: 'b' }], ['rows.0.why']],
    [[{ name: 'a', price: 0 }], ['rows.0.price']],
    [[{ name: 'a' }, { name: 'b' }, { name: 'c' }], ['rows']],
  ])('are checked one by one (%#)', (rows, fields) => {
    expect(faultsOf(check(forged('form', { rows })))).toEqual(fields);
  });

  it('cannot be fewer than the least', () => {
    expect(check(forged('form', { rows: [] })).errors).not.toHaveLength(0);
  });

  it('give a bounded number of errors', () => {
    const many = checking(oneScreen([{ type: 'repeat', name: 'rows', label: 'rows', blocks }], { submit: STORE }));
    expect(many(forged('form', { rows: Array(90).fill({ nonsense: 1 }) })).errors).toHaveLength(50);
  });
});

describe('sensitive answers', () => {
  const blocks = [text('name'), text('iban', { sensitive: true, minLength: 4 }), text('pin', { sensitive: true })];
  const submit = [{ call: 'verify' }, { store: true, sensitive: ['iban'] }];
  const check = checking(oneScreen(blocks, { submit }, { calls: { verify: post({ pin: '{{answers.pin}}' }) } }));
  const sending = (sensitive, answers = {}) => check(forged('form', { name: 'A', ...answers }, { sensitive }));

  it('are kept apart from the others, if the action names them', () => {
    expect(sending({ iban: 'GB29' }).accepted).toMatchObject({ answers: { name: 'A' }, sensitive: { iban: 'GB29' } });
  });

  it('are checked like any other', () => {
    expect([faultsOf(sending({ iban: 'GB' })), faultsOf(sending({}))]).toEqual([['iban'], ['iban']]);
  });

  it('are refused if it does not name them, or among the plain answers', () => {
    expect(faultsOf(sending({ iban: 'GB29', pin: '1234' }))).toEqual(['pin']);
    expect(faultsOf(sending({ iban: 'GB29' }, { iban: 'GB29' }))).toEqual(['iban']);
  });
});

describe('a submission from an earlier version', () => {
  const migrations = [
    { version: 2, rename: { tel: 'phone' }, map: { plan: [{ from: 'basic', to: 'starter' }] }, drop: ['fax'] },
  ];
  const second = (more = []) =>
    checking(
      oneScreen(
        [text('phone'), choice('radio', 'plan', ['starter']), ...more],
        { submit: STORE },
        { version: 2, migrations },
      ),
    );
  const old = forged('form', { tel: '555', plan: 'basic', fax: '1' });

  it('is brought forward', () => {
    expect(second()(old).accepted.answers).toEqual({ phone: '555', plan: 'starter' });
  });

  it('is refused for a new required question', () => {
    expect(faultsOf(second([text('team')])(old))).toEqual(['team']);
  });

  it('is refused at a screen that no longer stores', () => {
    expect(second()({ ...old, step: 'gone' }).errors[0].message).toContain('"gone"');
  });
});

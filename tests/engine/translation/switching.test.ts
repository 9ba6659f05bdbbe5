import { describe, expect, test } from 'vitest';
import { arrivalLanguage } from '../../../engine/runtime/language/arrival.ts';
import { languageChoices } from '../../../engine/runtime/language/choices.ts';
import { fieldsOf } from '../../../engine/scenario/page.ts';
import { SimulatedClock } from '../../../engine/scenario/simulated-clock.ts';
import { Tab } from '../../../engine/scenario/tab.ts';
import { Visitor } from '../../../engine/scenario/visitor.ts';
import { createCheck } from '../../../engine/submission/check.ts';
import { answer, back, choice, on, oneScreen, post, reload, submit, text, that } from '../harness.ts';
import { play, shows, spanish, translated } from './harness.ts';

const NOW = Date.UTC(2027, 0, 15);
const toSpanish = { language: 'es' };
const field = (type, more = {}) => ({ type, name: 'x', label: 'x', ...more });

function opened(source, catalogues, url = '/') {
  const { journey } = translated(source, catalogues);
  const requests = [];
  const tab = new Tab(journey, new SimulatedClock(NOW), (request) => (requests.push(request), () => {}), {});
  tab.open(url);
  return { journey, tab, requests, visitor: new Visitor(tab) };
}

describe('switching language', () => {
  test.each([
    ['number', '1.5', '1,5', 1.5],
    ['number', '1,234', '1.234', 1234],
    ['number', '1.234', '1,234', 1.234],
    ['number', '-12,345.60', '-12.345,60', -12345.6],
    ['money', '1,250.50', '1.250,50', 1250.5],
    ['money', '$12.50', '$12,50', 12.5],
    ['number', '1,5', '1.5', null],
    ['number', 'abc', 'abc', null],
    ['money', '1.234', '1,234', null],
  ])('keeps what the %s %s means', (type, typed, retyped, value) => {
    const journey = oneScreen([field(type)]);
    const same = that(`answers.x == ${value}`);
    play(journey, spanish(), [answer({ x: typed }), same, toSpanish, same, reload, same, { language: 'en' }, same]);
    const { tab, visitor } = opened(journey, spanish());
    visitor.answer('x', typed);
    tab.send({ type: 'language', locale: 'es' });
    expect(fieldsOf(tab.view)[0].text).toBe(retyped);
  });

  test.each([
    ['fr', '12 345,5'],
    ['de-CH', '12’345.5'],
    ['ar-EG', '١٢٬٣٤٥٫٥'],
    ['hi', '12,345.5'],
  ])('keeps a number typed in %s as %s', (locale, typed) => {
    const same = that('answers.x == 12345.5');
    const steps = [answer({ x: typed }), same, toSpanish, same, { language: locale }, same, { language: 'en' }, same];
    for (const type of ['number', 'money']) play(oneScreen([field(type)]), { es: {}, [locale]: {} }, steps, { locale });
  });

  test('keeps the numbers of rows, of hidden fields and of other screens', () => {
    const rows = { type: 'repeat', name: 'rows', label: 'row', blocks: [field('number')] };
    const hide = { type: 'checkbox', name: 'hide', label: 'hide', optional: true };
    const screens = {
      a: { blocks: [rows], next: 'b' },
      b: { blocks: [hide, field('number', { when: '!answers.hide' })] },
    };
    play({ screens }, spanish(), [
      answer({ 'rows.0.x': '1.125' }),
      submit,
      answer({ x: '2.250', hide: true }),
      toSpanish,
      answer({ hide: false }),
      on('b', { that: ['answers.rows[0].x == 1.125', 'answers.x == 2.25'] }),
    ]);
  });

  test('keeps a month that was typed as a word', () => {
    const { tab } = opened(oneScreen([field('date')]), spanish());
    tab.send({ type: 'input', key: fieldsOf(tab.view)[0].key, value: { day: '5', month: 'January', year: '2027' } });
    tab.send({ type: 'language', locale: 'es' });
    expect(tab.visit.evaluate({ op: 'read', from: 'answers', path: ['x'] })).toBe('2027-01-05');
  });

  test('sends nothing again', () => {
    const journey = oneScreen(
      [field('number')],
      { submit: [{ call: 'send' }] },
      { calls: { send: post('{{answers}}') } },
    );
    const steps = [
      answer({ x: '1.5' }),
      submit,
      toSpanish,
      on('done'),
      back,
      submit,
      on('done', { sent: { send: [{ x: 1.5 }] } }),
    ];
    play(journey, spanish(), steps, { replies: { send: [{}] } });
  });

  test('says the errors that are on show again', () => {
    const journey = oneScreen([text('name')], { submit: [{ stay: 'Taken: {{answers.name}}', field: 'name' }] });
    const error = (name) => ({ expect: { errors: { name } } });
    play(journey, spanish({ name: 'nombre', 'Taken: {{answers.name}}': 'Ocupado: {{answers.name}}' }), [
      submit,
      toSpanish,
      error('Complete el campo «nombre»'),
      answer({ name: 'Ana' }),
      submit,
      error('Ocupado: Ana'),
      { language: 'en' },
      error('Taken: Ana'),
    ]);
  });

  test('says the error bar again', () => {
    const journey = oneScreen([], { submit: [{ call: 'send' }] }, { calls: { send: post({}) } });
    play(journey, spanish(), [submit, toSpanish, shows('No hemos podido conectar')], {
      replies: { send: [{ fail: 'network' }] },
    });
  });

  test('lasts through a reload of a link that named another, and into a new visit', () => {
    const restart = { type: 'button', label: 'again', actions: [{ restart: true }] };
    const steps = [
      { open: '/?lang=en' },
      toSpanish,
      reload,
      shows('Continuar'),
      { press: 'again' },
      shows('Continuar'),
    ];
    play(oneScreen([restart]), spanish(), steps);
  });

  test('and then a release without that language keep the numbers', () => {
    const journey = oneScreen([field('number')]);
    const { tab, visitor } = opened(journey, spanish(), '/?lang=es');
    visitor.answer('x', '1,125');
    tab.visit.save();
    for (const catalogues of [{}, { fr: {} }]) {
      const later = new Tab(translated(journey, catalogues).journey, new SimulatedClock(NOW), () => () => {}, {});
      later.saved = tab.saved;
      later.open('/');
      expect(later.visit.evaluate({ op: 'read', from: 'answers', path: ['x'] })).toBe(1.125);
    }
  });

  test('by a link keeps the answers', () => {
    play(oneScreen([field('number')]), spanish(), [
      answer({ x: '1.125' }),
      { open: '/?lang=es' },
      shows('Continuar'),
      that('answers.x == 1.125'),
    ]);
  });
});

describe('the language at arrival', () => {
  const { program } = translated(oneScreen([]), { es: {}, 'pt-BR': {}, 'pt-PT': {}, 'zh-Hant': {} }).journey;

  test.each([
    ['/', [], 'en-US'],
    ['/', ['de', 'es-MX', 'en'], 'es'],
    ['/', ['en-GB', 'es'], 'en-US'],
    ['/', ['pt'], 'pt-BR'],
    ['/', ['zh-CN'], 'en-US'],
    ['/', ['zh-TW'], 'zh-Hant'],
    ['/?a=1&lang=pt_pt', ['es'], 'pt-PT'],
    ['/?lang=%%', ['es'], 'es'],
  ])('at %s with %j is %s', (url, languages, locale) => {
    expect(arrivalLanguage(program, { url, languages }, undefined).locale).toBe(locale);
  });

  test('is offered under its own name', () => {
    const names = languageChoices(program).map(({ name }) => name);
    expect(names).toEqual(['English', 'Español', 'Português (Brasil)', 'Português (Portugal)', '中文']);
  });
});

describe('a submission made in Spanish', () => {
  const blocks = [field('number', { max: 2 }), field('money', { name: 'cost' }), choice('radio', 'size', ['Large'])];
  const journey = { screens: { form: { blocks, submit: [{ store: true }], next: 'done' }, done: { final: true } } };

  function sent() {
    const { visitor, requests, ...rest } = opened(journey, spanish({ Large: 'Grande', x: 'Peso' }), '/?lang=es');
    for (const [name, value] of Object.entries({ x: '1,125', cost: '1.250,50', size: 'Large' }))
      visitor.answer(name, value);
    visitor.submit();
    const check = createCheck(rest.journey, () => false);
    return { body: JSON.parse(requests[0].body), check: (body) => check(body, NOW) };
  }

  test('passes the server’s check with the same answers as in English', () => {
    const { body, check } = sent();
    expect(check(body)).toMatchObject({
      accepted: { answers: { x: 1.125, cost: 1250.5, size: 'Large' }, locale: 'es' },
    });
  });

  test('is refused in Spanish', () => {
    const { body, check } = sent();
    const { errors } = check({ ...body, answers: { ...body.answers, x: 2.5 } });
    expect(errors).toMatchObject([{ field: 'x', message: expect.stringMatching(/^El campo «Peso» .*2/) }]);
  });
});

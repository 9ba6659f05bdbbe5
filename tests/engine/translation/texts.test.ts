import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compile } from '../../../engine/compiler/index.ts';
import { answer, choice, oneScreen, post, submit, text, that } from '../harness.ts';
import { folderOf, paragraph, play, shows, spanish } from './harness.ts';

const inSpanish = { locale: 'es' };
const count = { type: 'number', name: 'n', label: 'n' };
const DAYS = "{{answers.n}} {{plural(answers.n, 'day', 'days')}}";

test('a text without a translation is shown as it is', () => {
  const journey = oneScreen([paragraph('One'), paragraph('Two'), paragraph('Three')]);
  play(journey, spanish({ One: '**Uno**', Two: ' ' }), [shows('Uno', 'Two', 'Three', 'Continuar')], inSpanish);
});

test('what is compared and sent stays in the journey’s own language', () => {
  const journey = oneScreen(
    [
      choice('radio', 'size', ['Large', 'Small']),
      paragraph('You chose {{values.word}}', { when: "values.word == 'Large'" }),
    ],
    { submit: [{ call: 'send' }] },
    {
      values: { word: { first: [{ when: "answers.size == 'Large'", value: 'Large' }, { value: 'Small' }] } },
      calls: { send: post({ size: '{{answers.size}}', word: '{{values.word}}', plain: 'Large' }) },
    },
  );
  const sent = { send: [{ size: 'Large', word: 'Large', plain: 'Large' }] };
  play(
    journey,
    spanish({ Large: 'Grande', 'You chose {{values.word}}': 'Ha elegido {{values.word}}' }),
    [answer({ size: 'Large' }), shows('Ha elegido Grande'), submit, { expect: { sent } }],
    { ...inSpanish, replies: { send: [{}] } },
  );
});

test('what a visitor typed is never translated', () => {
  const journey = oneScreen([text('name'), paragraph('Large'), paragraph('<{{answers.name}}>')]);
  play(journey, spanish({ Large: 'Grande' }), [answer({ name: 'Large' }), shows('Grande', '<Large>')], inSpanish);
});

test('a name in a table is translated where it is shown', () => {
  const options = { from: 'config.plans', value: '{{item.name}}', label: '{{item.name}}' };
  const journey = oneScreen(
    [{ type: 'radio', name: 'plan', label: 'plan', options }],
    {},
    { config: { plans: [{ name: 'Gold' }] } },
  );
  play(
    journey,
    spanish({ Gold: 'Oro' }),
    [shows('Oro'), answer({ plan: 'Gold' }), that("answers.plan == 'Gold'")],
    inSpanish,
  );
});

test('a part’s params are translated apart from the text around them', () => {
  const parts = { ask: { blocks: [text('name', { label: 'Name of {{params.who}}' })] } };
  const use = (name, who) => ({ type: 'part', use: 'ask', name, params: { who } });
  const texts = {
    'Name of {{params.who}}': 'Nombre de {{params.who}}',
    'the owner': 'la dueña',
    'the driver': 'la conductora',
  };
  const journey = oneScreen([use('a', 'the owner'), use('b', 'the driver')], {}, { parts });
  play(journey, spanish(texts), [shows('Nombre de la dueña', 'Nombre de la conductora')], inSpanish);
});

test('one text may have another translation at one place', () => {
  const journey = oneScreen([text('a', { label: 'Name' }), text('firm', { label: 'Name' })]);
  const texts = { Name: { text: 'Nombre', at: { 'answers.firm': 'Razón social' } } };
  play(journey, spanish(texts), [shows('Nombre', 'Razón social')], inSpanish);
});

test.each(['description', 'constructor', '$schema', 'text'])('a text may be "%s"', (word) => {
  const { findings } = compile(folderOf(oneScreen([paragraph(word)]), spanish()));
  const key = findings.map(({ message }) => /^"(.*?)"/.exec(message)[1]).find((each) => each.trim() === word);
  play(oneScreen([paragraph(word)]), spanish({ [key]: 'Palabra' }), [shows('Palabra')], inSpanish);
});

test.each([
  [1, '1 dzień'],
  [2, '2 dni'],
  [5, '5 dób'],
  [22, '22 dni'],
])('a plural takes the forms of its language: %i', (n, shown) => {
  const texts = { [DAYS]: "{{answers.n}} {{plural(answers.n, 'dzień', 'dni', 'dób')}}" };
  play(oneScreen([count, paragraph(DAYS)]), { pl: { texts } }, [answer({ n }), shows(shown)], { locale: 'pl' });
});

test('a plural that is not translated keeps the rules of its own language', () => {
  play(oneScreen([count, paragraph(DAYS)]), { fr: {} }, [answer({ n: 0 }), shows('0 days')], { locale: 'fr' });
});

test('numbers, money and dates follow the locale', () => {
  const journey = oneScreen(
    [paragraph("{{formatNumber(12345.5)}}; {{money(3)}}; {{formatDate('2027-03-05')}}")],
    {},
    { currency: 'EUR' },
  );
  play(journey, spanish(), [
    shows('12,345.5; €3.00; March 5, 2027'),
    { language: 'es' },
    shows('12.345,5; 3,00 €; 5 de marzo de 2027'),
  ]);
});

test('a scenario reads a right-to-left sentence without the marks that keep a value in order', () => {
  const rules = [{ test: 'false', message: 'Not {{value}}' }];
  const texts = { 'Call {{answers.tel}}': 'חייגו {{answers.tel}}', 'Not {{value}}': 'לא {{value}}' };
  const steps = [
    answer({ tel: '+1 555' }),
    shows('חייגו +1 555'),
    submit,
    { expect: { errors: { tel: 'לא +1 555' } } },
  ];
  play(oneScreen([text('tel', { rules }), paragraph('Call {{answers.tel}}')]), { he: { texts } }, steps, {
    locale: 'he',
  });
});

test('the manual’s catalogues fit a journey, with nothing stale', () => {
  const page = readFileSync(new URL('../../../docs/translation.md', import.meta.url), 'utf8');
  const examples = Array.from(page.matchAll(/```json\n(.*?)```/gs), ([, json]) => JSON.parse(json));
  const blocks = [text('name', { label: 'Name' }), text('firm', { label: 'Name' }), { ...count, name: 'days' }];
  const journey = oneScreen([...blocks, ...Object.keys(examples[0].texts).map((each) => paragraph(each))]);
  expect(examples).toHaveLength(3);
  for (const es of examples) {
    expect(compile(folderOf(journey, { es })).findings.filter(({ rule }) => rule !== 'missing-translation')).toEqual(
      [],
    );
  }
});

test('a catalogue supplies built-in messages, and English stands in for the rest', () => {
  const builtIn = { 'visit.continue': { description: 'Continue', text: 'Continuer' }, 'visit.addRow': '' };
  play(
    oneScreen([text('name')]),
    { fr: { builtIn } },
    [{ press: 'Continuer' }, { expect: { errors: { name: 'Enter name' } } }],
    { locale: 'fr' },
  );
});

test('a catalogue for the journey’s own language rewords built-in messages', () => {
  play(oneScreen([]), { en: { builtIn: { 'visit.continue': 'Next' } } }, [
    { press: 'Next' },
    { expect: { screen: 'done' } },
  ]);
});

test.each([
  ['an unknown name', 'Hola, {{answers.nombre}}', 'unknown-name'],
  ['a hole left open', 'Hola, {{answers.name', 'expression-syntax'],
  ['a sensitive answer', 'Hola, {{answers.name}} {{answers.pin}}', 'translation-mismatch'],
  ['a script as a link', '[Hola](javascript:x) {{answers.name}}', 'unsafe-url'],
])('%s in a translation is an error in its catalogue', (_, translation, rule) => {
  const journey = oneScreen([text('name'), text('pin', { sensitive: true }), paragraph('Hello, {{answers.name}}')]);
  const { findings, journey: built } = compile(folderOf(journey, spanish({ 'Hello, {{answers.name}}': translation })));
  expect(findings.filter(({ severity }) => severity === 'error')).toMatchObject([
    { rule, file: 'translations/es.json', line: 3 },
  ]);
  expect(built).toBeUndefined();
});

test.each([
  [{ spanish: {} }, '"spanish" is not a known locale'],
  [{ 'pt-BR': {}, pt_BR: {} }, 'is for the same locale'],
  [{ es: { Hello: 'Hola' } }, '"Hello"'],
  [{ es: { texts: { form: 3 } } }, 'text'],
])('a catalogue that cannot be read is an error: %j', (catalogues, words) => {
  const errors = compile(folderOf(oneScreen([]), catalogues)).findings.filter(({ severity }) => severity === 'error');
  expect(errors).toMatchObject([{ message: expect.stringContaining(words) }]);
});

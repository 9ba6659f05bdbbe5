import { Model } from 'survey-core';
import { describe, expect, test } from 'vitest';
import { imported, sample } from './imported.ts';

const text = (name: string, more = {}) => ({ type: 'text', name, ...more });
const blocksOf = (form) => form.read('screens/questions').blocks;

describe('what is not carried over', () => {
  test('an unknown key is listed with its place, at any depth', () => {
    const definition = sample('clinic');
    const objects = [];
    JSON.stringify(
      definition,
      (_, value) => (value?.constructor === Object && !value.default && objects.push(value), value),
    );
    for (const object of objects) object.madeUp = 1;
    const lines = JSON.stringify(definition, null, 2).split('\n');
    const listed = imported(definition).notes.filter(({ path }) => path.endsWith('madeUp'));
    expect(listed).toHaveLength(objects.length);
    for (const { line, column } of listed) expect(lines[line - 1].slice(column - 1)).toMatch(/^"madeUp"/);
  });

  test.each([
    ['an unknown type', { type: 'signaturepad', name: 'b' }, 'elements[1]'],
    ['a function of its own', text('b', { visibleIf: 'isOpen({a})' }), 'elements[1].visibleIf'],
    ['a broken expression', text('b', { visibleIf: '{a} = ' }), 'elements[1].visibleIf'],
    ['a question that hides itself', text('b', { visibleIf: '{b} empty' }), 'elements[1].visibleIf'],
    ['a value of the wrong kind', text('b', { isRequired: [] }), 'elements[1].isRequired'],
    ['fetched choices', { type: 'dropdown', name: 'b', choicesByUrl: { url: 'x' } }, 'elements[1].choicesByUrl'],
    [
      'a default that is no choice',
      { type: 'dropdown', name: 'b', choices: [1], defaultValue: 2 },
      'elements[1].defaultValue',
    ],
    [
      'limits that nothing meets',
      text('b', { inputType: 'number', min: 5, max: 1 }),
      expect.stringMatching(/\.m(in|ax)$/),
    ],
  ])('%s is listed, and the rest is kept', (_, element, path) => {
    const form = imported({ elements: [text('a'), element] });
    expect(form.listed('omitted')).toEqual([path]);
    expect(blocksOf(form)[0].name).toBe('a');
  });

  test('an answer from a later page counts as unanswered', () => {
    const form = imported({
      pages: [{ elements: [text('a', { visibleIf: '{b} empty' })] }, { elements: [text('b')] }],
    });
    expect(form.listed('changed')).toEqual(['pages[0].elements[0].visibleIf']);
    expect(
      form
        .visit()
        .fields()
        .map(({ name }) => name),
    ).toEqual(['a']);
  });

  test('a variable that nothing sets becomes a setting', () => {
    const form = imported({ elements: [text('a'), text('b', { visibleIf: "{user role} = 'Admin'" })] });
    expect(form.read('journey').config).toEqual({ userRole: null });
    expect(blocksOf(form)[1].when).toBe("text(config.userRole).toLowerCase() == 'admin'");
  });
});

test('text stays text', () => {
  const words = '1. *a* _b_ `c` [d](e) <b>f</b> &amp; \\ {{visit.id}} {';
  const form = imported({
    elements: [
      { type: 'radiogroup', name: 'a', title: words, description: words, choices: [words] },
      text('b', { visibleIf: "{c} = '}} it\\'s'" }),
      text('c'),
    ],
  });
  const [field] = form.visit().fields();
  expect(field).toMatchObject({ label: words, hint: [{ tag: 'p' }], options: [{ value: words }] });
  expect(field.hint[0].children.join('')).toBe(words);
});

test('HTML loses its scripts and unsafe links, and says so', () => {
  const html = '<h2>A &amp; B</h2><script>alert(1)</script><p>2 * 3 <a href="javascript:alert(1)">here</a></p>';
  const form = imported({ elements: [{ type: 'html', html }, text('a')] });
  expect(blocksOf(form).slice(0, 2)).toEqual([
    { type: 'heading', text: 'A & B' },
    { type: 'paragraph', text: '2 \\* 3 here' },
  ]);
  expect(form.notes.map(({ message }) => message).join()).toMatch(/<script>.*javascript/);
});

test('names become identifiers, and those that are stay as they were', () => {
  const form = imported({
    elements: ['first name', 'firstName', '1', 'constructor', 'Größe', '名前'].map((name) => text(name)),
  });
  expect(blocksOf(form).map(({ name }) => name)).toEqual([
    'firstName2',
    'firstName',
    'question1',
    'question_constructor',
    'grosse',
    'question',
  ]);
  expect(form.listed('changed')).toHaveLength(5);
});

test('one text with two translations keeps both', () => {
  const form = imported({
    elements: [
      text('a', { title: { default: 'Name', de: 'Name' } }),
      text('b', { title: { default: 'Name', de: 'Firma' } }),
    ],
  });
  const { tab, fields } = form.visit();
  tab.send({ type: 'language', locale: 'de' });
  expect(fields().map(({ label }) => label)).toEqual(['Name', 'Firma']);
});

test('a translation that prints other answers than its original is listed', () => {
  const title = { default: 'Hello {a}', de: 'Hallo', fr: 'Salut {a}' };
  const form = imported({ elements: [text('a'), text('b', { title })] });
  expect(form.listed('omitted')).toEqual(['elements[1].title.de']);
  expect(form.read('translations/fr').texts).toEqual({ 'Hello {{answers.a}}': 'Salut {{answers.a}}' });
});

test('a text prints the label of a choice', () => {
  const choices = [
    { value: 1, text: 'Tea' },
    { value: 2, text: 'Milk' },
  ];
  const { visitor, fields } = imported({
    elements: [{ type: 'checkbox', name: 'a', choices }, text('b', { title: 'Why {a}?' })],
  }).visit();
  visitor.answer('a', [1, 2]);
  expect(fields()[1].label).toBe('Why Tea, Milk?');
});

test('triggers skip pages, and set and reset answers', () => {
  const { visitor, screen, fields } = imported({
    pages: [
      { elements: [text('a')] },
      { elements: [text('b')] },
      {
        elements: [
          text('c'),
          text('d', { defaultValue: 'x', setValueIf: "{a} = 'go'", setValueExpression: "{a} + '!'" }),
        ],
      },
    ],
    triggers: [
      { type: 'skip', expression: "{a} = 'go'", gotoName: 'c' },
      { type: 'setvalue', name: 'a', operator: 'notempty', setToName: 'c', setValue: 'set' },
    ],
  }).visit();
  visitor.answer('a', 'Go');
  visitor.submit();
  expect([screen().id, ...fields().map(({ text }) => text)]).toEqual(['page3', 'set', 'Go!']);
});

test.each([
  ['{a} + {b}', '2', '3'],
  ['{a} + {b}', 'x', 'y'],
  ["{a} + ' ' + {b}", 'x', 'y'],
  ['{a} ^ 2 - {b} % 2', '3', '5'],
  ['round({a} / {b}, 2)', '10', '3'],
  ['trunc({a} / {b}, 1)', '20', '3'],
  ["iif({a} > {b}, 'more', 0)", '10', '9'],
  ['substring({a}, 1, 3)', 'abcd', ''],
])('%s of "%s" and "%s" gives what survey-core gives', (expression, a, b) => {
  const definition = { elements: [text('a'), text('b'), { type: 'expression', name: 'result', expression }] };
  const survey = new Model(definition);
  const { visitor, text: shown } = imported(definition).visit();
  for (const [name, value] of Object.entries({ a, b })) {
    survey.setValue(name, value);
    visitor.answer(name, value);
  }
  expect(shown().split('\n')).toContain(`result: ${survey.data.result}`);
});

test('each common type becomes its field', () => {
  const form = imported({
    elements: [
      { type: 'file', name: 'a', acceptedTypes: '.pdf,image/png', maxSize: 1048576, allowMultiple: true, maxFiles: 3 },
      text('b', { maskType: 'pattern', maskSettings: { pattern: '999-aa', saveMaskedValue: true } }),
      text('c', { maskType: 'currency' }),
      text('d', { inputType: 'password' }),
      { type: 'imagepicker', name: 'e', choices: [{ value: 'x', imageLink: 'https://example.com/x.png' }] },
      { type: 'rating', name: 'f', rateType: 'stars', rateCount: 3 },
      { type: 'slider', name: 'g' },
      { type: 'paneldynamic', name: 'h', panelCountExpression: '{f}', templateElements: [text('i')] },
    ],
  });
  expect(form.listed('omitted')).toEqual([]);
  expect(blocksOf(form)).toMatchObject([
    { type: 'file', accept: ['pdf', 'png'], maxSizeMb: 1, max: 3 },
    { mask: '###-AA' },
    { type: 'money' },
    { sensitive: true },
    { type: 'cards' },
    { type: 'rating', look: 'stars', max: 3 },
    { type: 'number', min: 0, max: 100 },
    { type: 'repeat', count: '{{answers.f ?? 0}}' },
  ]);
  expect(form.read('screens/questions').submit).toEqual([{ store: true, sensitive: ['d'] }]);
});

test('an entry written as "value|text" is split as survey-core splits it', () => {
  const choices = ['1|BMW', 'a|b|c', 'bare|', { value: 'x|Ex' }, { value: 'y|Lost', text: 'Why' }];
  const definition = {
    elements: [
      { type: 'radiogroup', name: 'car', choices },
      { type: 'matrix', name: 'marks', rows: ['speed|How fast'], columns: ['5|Good'] },
      text('model', { visibleIf: '{car} = 1 and {marks.speed} = 5' }),
    ],
  };
  const form = imported(definition);
  const [car, marks] = blocksOf(form);
  expect(car.options.map(({ value, label }) => [value, label ?? value])).toEqual(
    new Model(definition).getQuestionByName('car').choices.map((choice) => [choice.value, choice.text]),
  );
  expect(marks).toMatchObject({
    rows: [{ name: 'speed', label: 'How fast' }],
    options: [{ value: '5', label: 'Good' }],
  });
  expect(blocksOf(form)[2].when).toBe("answers.car == '1' && answers.marks.speed == '5'");
  expect(form.notes).toEqual([]);
});

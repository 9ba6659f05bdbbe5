import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { box, form, group, number, programOf, radio, repeat, section, sections, text } from './harness.ts';

const formOf = (blocks) => programOf(form(blocks, { config: { plans: ['a'] } })).screens[0].form;
const schemaOf = (block) => formOf([block]).schema.properties[block.name];

test('a form is a draft-07 schema that accepts right answers and refuses wrong ones', () => {
  const { schema } = formOf([
    text('contact.name', { minLength: 2 }),
    sections(section('s', [{ type: 'date', name: 'contact.born' }])),
    { ...radio('extras', ['a', 'b']), type: 'checkboxes' },
    { type: 'checkbox', name: 'agree' },
    repeat('rows', [number('n', { integer: true })], { max: 2 }),
  ]);
  const validate = new Ajv({ strict: true, formats: { date: true } }).compile(schema);
  const right = { contact: { name: 'Al', born: '2000-01-01' }, extras: ['b'], agree: true, rows: [{ n: 1 }] };
  const wrong = [
    { contact: { name: 'A' } },
    { extras: ['c'] },
    { extras: [] },
    { agree: false },
    { rows: [] },
    { rows: [{ n: 1.5 }] },
  ];
  expect(validate(right)).toBe(true);
  expect(wrong.filter((change) => validate({ ...right, ...change }))).toEqual([]);
});

test('only fields that are always asked, and their groups, are required', () => {
  const { schema } = formOf([
    box('c'),
    text('a.x'),
    text('a.y', { when: 'answers.c' }),
    group([text('b.x')], { when: 'answers.c' }),
  ]);
  expect(schema.required).toEqual(['a']);
  expect(schema.properties.a.required).toEqual(['x']);
  expect(schema.properties.b).not.toHaveProperty('required');
});

test('a label that can change gives no title', () => {
  expect(schemaOf(text('a', { label: 'For {{visit.id}}' }))).toEqual({ type: 'string' });
});

test('options are listed only when all are written out', () => {
  const options = (...list) => schemaOf({ type: 'select', name: 'a', label: '{{visit.id}}', options: list });
  expect(options({ value: 1, label: 'One' })).toEqual({ type: 'number', oneOf: [{ const: 1, title: 'One' }] });
  expect(options({ value: 1, label: '{{visit.id}}' })).toEqual({ type: 'number', enum: [1] });
  expect(options({ value: 'none' }, { from: 'config.plans' })).toEqual({ type: 'string' });
});

test('fields of one name are described by what they share', () => {
  const { schema } = formOf([
    box('c'),
    text('x', { when: 'answers.c', maxLength: 1 }),
    text('x', { when: '!answers.c', maxLength: 9 }),
  ]);
  expect(schema.properties.x).toEqual({ title: 'X', type: 'string' });
});

test('the uiSchema names widgets, order and autocomplete, inside rows too', () => {
  const { uiSchema } = formOf([repeat('rows', [{ type: 'email', name: 'to.mail', autocomplete: 'email' }]), box('a')]);
  expect(uiSchema).toEqual({
    'ui:order': ['rows', 'a'],
    rows: {
      'ui:widget': 'repeat',
      items: {
        'ui:order': ['to'],
        to: { 'ui:order': ['mail'], mail: { 'ui:widget': 'email', 'ui:autocomplete': 'email' } },
      },
    },
    a: { 'ui:widget': 'checkbox' },
  });
});

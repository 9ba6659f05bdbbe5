import { expect, test } from 'vitest';
import { imported, sample } from './imported.ts';

const TEXT = { type: 'string' };
const blocksOf = (form) => form.read('screens/form').blocks;
const namesOn = (visit) => visit.fields().map(({ name }) => name);

test('a uiSchema orders and words the fields, from its own file too', () => {
  const { schema, uiSchema } = sample('grant');
  const form = imported(schema, uiSchema);
  expect(form.files).toEqual(imported({ schema, uiSchema }).files);
  expect(blocksOf(form).at(-2)).toMatchObject({ type: 'textarea', name: 'plan', hint: 'Say who will benefit.' });
  expect(form.notes).toMatchObject([{ file: 'ui.json', path: 'plan.ui:options.rows', kind: 'look' }]);
});

test.each([
  ['a recursive reference', { $ref: '#' }, 'properties.b.$ref'],
  ['a remote reference', { $ref: 'https://example.com/b.json' }, 'properties.b.$ref'],
  ['a reference to nothing', { $ref: '#/$defs/b' }, 'properties.b.$ref'],
  ['an unknown keyword', { ...TEXT, madeUp: 1 }, 'properties.b.madeUp'],
  ['an unknown format', { ...TEXT, format: 'iban' }, 'properties.b.format'],
  ['a broken pattern', { ...TEXT, pattern: '(' }, 'properties.b.pattern'],
  ['a default of another type', { type: 'number', default: 'x' }, 'properties.b.default'],
])('%s is listed, and the rest is kept', (_, b, path) => {
  const form = imported({ properties: { a: TEXT, b } });
  expect(form.listed('omitted')).toEqual([path]);
  expect(blocksOf(form)[0].name).toBe('a');
});

test('a limit that is no number limits nothing', () => {
  const form = imported({ properties: { a: { type: 'number', minimum: 'n/a' } } });
  expect(blocksOf(form)).toEqual([{ type: 'number', name: 'a', label: 'A', optional: true }]);
  expect(form.listed('omitted')).toEqual(['properties.a.minimum']);
});

test('a property that tells branches apart chooses between them', () => {
  const branch = (kind: string, key: string) => ({
    title: kind,
    properties: { kind: { const: kind }, [key]: TEXT },
    required: [key],
  });
  const visit = imported({ type: 'object', oneOf: [branch('card', 'holder'), branch('bank', 'branch')] }).visit();
  expect(namesOn(visit)).toEqual(['kind']);
  visit.visitor.answer('kind', 'bank');
  visit.visitor.answer('branch', 'Leeds');
  visit.visitor.submit();
  expect(visit.stored()).toEqual({ kind: 'bank', branch: 'Leeds' });
});

test('without such a property, a question is added and listed', () => {
  const form = imported({
    type: 'object',
    anyOf: [{ title: 'By post', properties: { street: TEXT } }, { properties: { email: TEXT } }],
  });
  expect(form.listed('changed')).toEqual(['anyOf']);
  const visit = form.visit();
  visit.visitor.answer('option', 1);
  expect(namesOn(visit)).toEqual(['option', 'street']);
});

test('a list of texts becomes rows, and a list of data URLs an upload', () => {
  const form = imported({
    properties: {
      tags: { type: 'array', items: TEXT },
      scans: { type: 'array', maxItems: 2, items: { ...TEXT, format: 'data-url' } },
    },
  });
  expect(blocksOf(form)).toMatchObject([
    { type: 'repeat', blocks: [{ name: 'value' }] },
    { type: 'file', max: 2 },
  ]);
  expect(form.listed('changed')).toEqual(['properties.tags.items', 'properties.scans']);
});

test('references that multiply without bound are refused', () => {
  const level = (depth: number) => ({
    properties: { a: { $ref: `#/$defs/${depth + 1}` }, b: { $ref: `#/$defs/${depth + 1}` } },
  });
  const $defs = { ...Array.from({ length: 30 }, (_, depth) => level(depth)), 30: TEXT };
  expect(() => imported({ $ref: '#/$defs/0', $defs })).toThrow('too many for one journey');
});

test.each([
  { type: 'integer', minimum: 0 },
  { ...TEXT, format: 'email' },
  { ...TEXT, pattern: '^[A-Z]+$', maxLength: 5 },
  { type: 'array', items: TEXT, maxItems: 2 },
])('%j or null is asked for as it is alone', (schema) => {
  const alone = imported({ properties: { a: schema } });
  const form = imported({ properties: { a: { anyOf: [schema, { type: 'null' }], default: null } } });
  expect(blocksOf(form)).toEqual(blocksOf(alone));
  expect(form.listed('omitted')).toEqual([]);
});

test('a number that may also be written as text is asked for as a number', () => {
  const price = { anyOf: [{ type: 'number', minimum: 1 }, TEXT] };
  const form = imported({ properties: { price }, required: ['price'] });
  expect(blocksOf(form)).toEqual([{ type: 'number', name: 'price', label: 'Price', min: 1 }]);
  expect(form.notes).toMatchObject([{ kind: 'changed', path: 'properties.price.anyOf[1]' }]);
});

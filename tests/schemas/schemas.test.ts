import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { followRef, SCHEMAS, type Schema } from '../../schemas/index.ts';
import { formatTypes } from '../../scripts/generate-format-types.ts';
import { validatorFor } from './ajv.ts';

function withNested(schema: Schema): Schema[] {
  const { definitions = {}, properties = {}, anyOf = [], items, additionalProperties } = schema;
  const nested = [...Object.values(definitions), ...Object.values(properties), ...anyOf, items, additionalProperties];
  return [schema, ...nested.flatMap((child) => (typeof child === 'object' ? withNested(child) : []))];
}

const objects = Object.entries(SCHEMAS).flatMap(([file, root]) =>
  withNested(root).flatMap((schema) => (schema.properties ? [{ file, schema, properties: schema.properties }] : [])),
);

test('the generated types are up to date', async () => {
  expect(readFileSync('schemas/types.ts', 'utf8')).toBe(await formatTypes());
});

test('the index lists every schema file', () => {
  const files = readdirSync('schemas', { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.json'));
  expect(Object.keys(SCHEMAS).sort()).toEqual(files.sort());
});

test('every key has a description', () => {
  const undescribed = objects.flatMap(({ file, properties }) =>
    Object.entries(properties)
      .filter(([, key]) => !(key.description ?? (key.$ref && followRef(key.$ref, file).schema.description)))
      .map(([name]) => `${file}: ${name}`),
  );
  expect(objects.length).toBeGreaterThan(50);
  expect(undescribed).toEqual([]);
});

test('every object takes a note and refuses unknown keys', () => {
  expect(objects.filter(({ schema }) => schema.additionalProperties !== false)).toEqual([]);
  expect(objects.filter(({ properties }) => !('description' in properties))).toEqual([]);
});

test('every pattern says how to meet it', () => {
  const patterned = Object.values(SCHEMAS)
    .flatMap(withNested)
    .filter(({ pattern }) => pattern !== undefined);
  expect(patterned.filter(({ patternErrorMessage }) => !patternErrorMessage)).toEqual([]);
});

test.each([
  ['journey', 'tests/fixtures/callback/journey.json'],
  ['scenario', 'tests/fixtures/callback/scenarios/small-business.json'],
  ['journey', 'tests/fixtures/every-key.json'],
])('a standard validator accepts the %s in %s', (kind, file) => {
  const validate = validatorFor(kind);
  validate(JSON.parse(readFileSync(file, 'utf8')));
  expect(validate.errors).toBeNull();
});

test('every-key.json has every key and block type that a journey can', () => {
  const text = readFileSync('tests/fixtures/every-key.json', 'utf8');
  const wanted = objects
    .filter(({ file }) => !/scenario|fragment|translation/.test(file))
    .flatMap(({ properties }) =>
      Object.entries(properties).map(
        ([key, schema]) => `"${key}": ${key === 'type' ? JSON.stringify(schema.const) : ''}`,
      ),
    );
  expect(wanted.filter((key) => !text.includes(key))).toEqual([]);
});

test.each<[string, object]>([
  ['dialog', { title: 'A', next: 'b' }],
  ['shell', { idle: [{ afterMs: 'soon', actions: [] }] }],
  ['shell', { footer: [{ type: 'divider', style: 'Big' }] }],
  ['shell', { chat: { global: 'a.b' } }],
  ['screen', { title: 'A', submitLabel: true }],
  ['screen', { title: 'A', aliases: ['old'] }],
  ['screen', { title: 'A', blocks: [{ type: 'botCheck', name: 'a', call: 'a', sensitive: false }] }],
  ['screen', { title: 'A', blocks: [{ type: 'select', name: 'a', options: [{ value: 1, price: '1' }] }] }],
  ['call', { device: 'position', url: '/' }],
  ['fragment', { examples: [{}] }],
])('a standard validator refuses the %s %j', (kind, content) => {
  expect(validatorFor(kind)(content)).toBe(false);
});

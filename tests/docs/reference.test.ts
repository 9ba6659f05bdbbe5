import { expect, it } from 'vitest';
import { SCHEMAS } from '../../schemas/index.ts';
import { referencePages } from '../../scripts/reference/pages.ts';
import { read } from './manual.ts';

it('the reference is as `npm run generate` writes it', async () => {
  for (const [name, text] of await referencePages()) expect(read(`docs/reference/${name}`)).toBe(text);
});

it('the reference has every key of the format', () => {
  const page = read('docs/reference/format.md');
  const shapes = Object.values(SCHEMAS).flatMap((schema) => [schema, ...Object.values(schema.definitions ?? {})]);
  const keys = shapes.flatMap(({ properties = {} }) => Object.keys(properties));
  expect(keys.filter((key) => !page.includes(`\`${key}\``))).toEqual([]);
});

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { followRef } from '../../../schemas/index.ts';
import { workspace } from '../workspace.ts';

const EXAMPLES = join(import.meta.dirname, '../../../stories/blocks');
const examples = readdirSync(EXAMPLES);

/** The types of block that a reference allows, and those that such blocks may hold. */
function blockTypes(ref: string, from = '', seen = new Set<unknown>()): unknown[] {
  const { schema, file } = followRef(ref, from);
  if (seen.has(schema)) return [];
  seen.add(schema);
  const { type, blocks } = schema.properties ?? {};
  const refs = [schema, ...(schema.anyOf ?? []), schema.items, blocks, blocks?.items].flatMap((s) => s?.$ref ?? []);
  return [type?.const ?? [], ...refs.map((each) => blockTypes(each, file, seen))].flat();
}

test('every type of block in the schema has an example', () => {
  expect(new Set(examples)).toEqual(new Set(blockTypes('definitions/block.schema.json#/definitions/Block')));
});

test.each(examples)('the example of %s uses it, lints clean and passes its scenario', async (type) => {
  const folder = join(EXAMPLES, type);
  const { journey } = workspace();
  expect(readFileSync(join(folder, 'journey.json'), 'utf8')).toContain(`"type": "${type}"`);
  expect(JSON.parse((await journey(['lint', folder, '--format', 'json'])).out).findings).toEqual([]);
  expect((await journey(['test', folder])).code).toBe(0);
});

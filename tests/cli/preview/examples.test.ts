import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exampleStories } from '../../../cli/preview/example-stories.ts';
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

async function expectSound(folder: string): Promise<void> {
  const { journey } = workspace();
  expect(JSON.parse((await journey(['lint', folder, '--format', 'json'])).out).findings).toEqual([]);
  expect(await journey(['test', folder])).toMatchObject({ code: 0 });
}

test('every type of block in the schema has an example', () => {
  expect(new Set(examples)).toEqual(new Set(blockTypes('definitions/block.schema.json#/definitions/Block')));
});

test.each(examples)('the example of %s uses it, lints clean and passes its scenario', async (type) => {
  const folder = join(EXAMPLES, type);
  expect(readFileSync(join(folder, 'journey.json'), 'utf8')).toContain(`"type": "${type}"`);
  await expectSound(folder);
});

const FEATURES = join(import.meta.dirname, '../../../stories/features');

test.each(readdirSync(FEATURES))('the example of %s lints clean and passes its scenarios', async (name) => {
  const folder = join(FEATURES, name);
  expect(readdirSync(join(folder, 'scenarios'))).not.toEqual([]);
  await expectSound(folder);
});

test('a block has one story, and a feature one for each scenario', () => {
  const err = (message: string) => expect.fail(message);
  const terminal = { cwd: EXAMPLES, command: 'journey', env: {}, out: err, err, stopSignal: () => AbortSignal.abort() };
  const chapters = exampleStories(terminal).flatMap((volume) => volume.chapters);
  const storiesOf = (group: string) =>
    chapters.flatMap((each) => (each.group === group ? each.stories.map(({ id }) => `${each.name}/${id}`) : []));
  const scenarios = readdirSync(FEATURES).flatMap((name) =>
    readdirSync(join(FEATURES, name, 'scenarios')).map((file) => `${name}/${file.replace('.json', '')}`),
  );
  expect(storiesOf('Blocks')).toEqual(examples.map((type) => `${type}/example`));
  expect(storiesOf('Features')).toEqual(scenarios);
});

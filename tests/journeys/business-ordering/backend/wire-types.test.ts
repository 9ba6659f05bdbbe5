import { readFileSync } from 'node:fs';
import { compile, type JSONSchema } from 'json-schema-to-typescript';
import { resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { OPERATIONS, SCHEMAS } from '../../../../journeys/business-ordering/backend/contract/operations.ts';

const TYPES = '../../../../journeys/business-ordering/backend/contract/wire.generated.ts';
const BANNER = '// Generated from openapi.json by `npx vitest run wire-types --update`. Do not edit.';

const closed = (properties: object) => ({
  type: 'object',
  additionalProperties: false,
  required: Object.keys(properties),
  properties,
});

test("the provider's types are those of openapi.json", async () => {
  const { paths } = JSON.parse(readFileSync('journeys/business-ordering/openapi.json', 'utf8'));
  const operations = OPERATIONS.map(({ id, path, method, query, body }) => [
    id,
    closed({
      query: Object.keys(query.properties).length > 0 ? query : { tsType: 'unknown' },
      body: body ? { anyOf: [body.schema, ...(body.required ? [] : [{ type: 'null' }])] } : { tsType: 'unknown' },
      reply: paths[path][method.toLowerCase()].responses[200].content['application/json'].schema,
    }),
  ]);
  const schemas = Object.fromEntries(Object.entries(SCHEMAS).map(([title, schema]) => [title, { title, ...schema }]));
  const described = { ...closed(Object.fromEntries(operations)), components: { schemas } };
  // A description beside a $ref would make a copy of the type that it refers to.
  const schema: JSONSchema = JSON.parse(JSON.stringify(described), (key, value) =>
    key === 'description' ? undefined : value,
  );

  const style = (await resolveConfig(new URL(TYPES, import.meta.url))) ?? {};
  const types = await compile(schema, 'Operations', {
    bannerComment: BANNER,
    style: { bracketSpacing: true, ...style },
  });
  await expect(types).toMatchFileSnapshot(TYPES);
});

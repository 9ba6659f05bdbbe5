import { compile, type JSONSchema } from 'json-schema-to-typescript';
import { resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { DOCUMENTS, OPERATIONS } from '../../../../journeys/business-ordering/backend/contract/operations.ts';

const CONTRACT = '../../../../journeys/business-ordering/backend/contract';

const closed = (properties: object) => ({
  type: 'object',
  additionalProperties: false,
  required: Object.keys(properties),
  properties,
});

/** It would become an empty interface, which any value satisfies. */
const isEmpty = ({ additionalProperties, properties = {} }) =>
  additionalProperties === false && Object.keys(properties).length === 0;

test.each(Object.entries(DOCUMENTS))("the provider's types are those of %s.json", async (name, document) => {
  const file = `${CONTRACT}/${name}.generated.ts`;
  const operations = OPERATIONS.filter((operation) => operation.document === document).map(
    ({ id, query, body, responses }) => [
      id,
      closed({
        query: Object.keys(query.properties).length > 0 ? query : { tsType: 'unknown' },
        body: body ? { anyOf: [body.schema, ...(body.required ? [] : [{ type: 'null' }])] } : { tsType: 'unknown' },
        reply: responses[200]?.content?.['application/json']?.schema,
      }),
    ],
  );
  const schemas = Object.fromEntries(
    Object.entries(document.components.schemas).map(([title, schema]) => [
      title,
      { title, ...(isEmpty(schema) ? { tsType: 'Record<string, never>' } : schema) },
    ]),
  );
  const described = { ...closed(Object.fromEntries(operations)), components: { schemas } };
  // A description beside a $ref would make a copy of the type that it refers to.
  const schema: JSONSchema = JSON.parse(JSON.stringify(described), (key, value) =>
    key === 'description' ? undefined : value,
  );

  const style = (await resolveConfig(new URL(file, import.meta.url))) ?? {};
  const types = await compile(schema, 'Operations', {
    bannerComment: `// Generated from openapi/${name}.json by \`npx vitest run wire-types --update\`. Do not edit.`,
    style: { bracketSpacing: true, trailingComma: 'all', ...style },
  });
  await expect(types).toMatchFileSnapshot(file);
});

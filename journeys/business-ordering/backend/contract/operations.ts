import { readFileSync } from 'node:fs';
import type { SchemaObject } from 'ajv';

export interface Operation {
  id: string;
  method: string;
  path: string;
  query: SchemaObject;
  body?: { contentType: string; required: boolean; schema: SchemaObject };
}

interface QueryParameter {
  in: 'query';
  name: string;
  required?: boolean;
  schema: SchemaObject;
}

interface DocumentedOperation {
  operationId: string;
  /** Query parameters are written in place; only headers are shared through `$ref`. */
  parameters: (QueryParameter | { in?: 'header' })[];
  requestBody?: { required: boolean; content: Record<string, { schema: SchemaObject }> };
}

const document = JSON.parse(readFileSync(new URL('../../openapi.json', import.meta.url), 'utf8')) as {
  paths: Record<string, Record<string, DocumentedOperation>>;
  components: { schemas: Record<string, SchemaObject> };
};

export const SCHEMAS: Record<string, SchemaObject> = document.components.schemas;

export const OPERATIONS: Operation[] = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, { operationId, parameters, requestBody }]) => ({
    id: operationId,
    method: method.toUpperCase(),
    path,
    query: querySchema(parameters.filter((parameter) => parameter.in === 'query')),
    body: Object.entries(requestBody?.content ?? {})
      .map(([contentType, { schema }]) => ({ contentType, schema, required: requestBody?.required ?? false }))
      .at(0),
  })),
);

function querySchema(parameters: QueryParameter[]): SchemaObject {
  return {
    type: 'object',
    additionalProperties: false,
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
  };
}

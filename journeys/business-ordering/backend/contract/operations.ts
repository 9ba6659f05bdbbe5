import { readFileSync } from 'node:fs';
import type { SchemaObject } from 'ajv';
import type { Operations as Addresses } from './addresses.generated.ts';
import type { Operations as Cart } from './cart.generated.ts';
import type { Operations as Checkout } from './checkout.generated.ts';
import type { Operations as Quotes } from './quotes.generated.ts';
import type { Operations as Verification } from './verification.generated.ts';
import type { Operations as Visits } from './visits.generated.ts';

/** The query, body and reply of every operation, by its id. */
export type Operations = Addresses & Cart & Checkout & Quotes & Verification & Visits;

export interface Operation {
  id: string;
  method: string;
  path: string;
  needsToken: boolean;
  query: SchemaObject;
  body?: { contentType: string; required: boolean; schema: SchemaObject };
  responses: Record<string, DocumentedResponse>;
  /** Where its `$ref`s lead. */
  document: ApiDocument;
}

type Content = Record<string, { schema: SchemaObject }>;

interface DocumentedResponse {
  $ref?: string;
  content?: Content;
}

interface QueryParameter {
  in: 'query';
  name: string;
  required?: boolean;
  schema: SchemaObject;
}

interface DocumentedOperation {
  operationId: string;
  /** An empty list exempts the operation from the access token. */
  security?: unknown[];
  /** Query parameters are written in place; only headers are shared through `$ref`. */
  parameters?: (QueryParameter | { in?: 'header' })[];
  requestBody?: { required?: boolean; content: Content };
  responses: Record<string, DocumentedResponse>;
}

export interface ApiDocument {
  paths: Record<string, Record<string, DocumentedOperation>>;
  components: { schemas: Record<string, SchemaObject>; responses: Record<string, DocumentedResponse> };
}

export const DOCUMENTS: Record<string, ApiDocument> = Object.fromEntries(
  ['addresses', 'cart', 'checkout', 'quotes', 'verification', 'visits'].map((name) => [
    name,
    JSON.parse(readFileSync(new URL(`../../openapi/${name}.json`, import.meta.url), 'utf8')) as ApiDocument,
  ]),
);

export const OPERATIONS: Operation[] = Object.values(DOCUMENTS).flatMap(operationsOf);

function operationsOf(document: ApiDocument): Operation[] {
  return Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { operationId, security, parameters = [], requestBody, responses }]) => ({
      id: operationId,
      method: method.toUpperCase(),
      path,
      needsToken: security?.length !== 0,
      query: querySchema(parameters.filter((parameter) => parameter.in === 'query')),
      body: Object.entries(requestBody?.content ?? {})
        .map(([contentType, { schema }]) => ({ contentType, schema, required: requestBody?.required ?? false }))
        .at(0),
      responses,
      document,
    })),
  );
}

function querySchema(parameters: QueryParameter[]): SchemaObject {
  return {
    type: 'object',
    additionalProperties: false,
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
  };
}

import { Ajv2020, type SchemaObject, type ValidateFunction } from 'ajv/dist/2020.js';
import type { FastifySchemaCompiler } from 'fastify';
import type { ApiDocument } from './operations.ts';

// Fastify's own validator converts types and drops unknown fields, which would hide a journey's mistakes.
const ajv = new Ajv2020({ allowUnionTypes: true, keywords: ['components'] });

/** Compiles each schema on its first use, since compiling them all would take most of the start-up time. */
export function validatorFor({ components: { schemas } }: ApiDocument): FastifySchemaCompiler<SchemaObject> {
  return ({ schema }) => {
    let compiled: ValidateFunction | undefined;
    const validate: ReturnType<FastifySchemaCompiler<SchemaObject>> = (data: unknown) => {
      compiled ??= ajv.compile({ ...schema, components: { schemas } });
      const valid = compiled(data);
      validate.errors = compiled.errors;
      return valid;
    };
    return validate;
  };
}

// Writes schemas/types.ts. A schema whose name has a capital becomes a type; any other is written out where it is used.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { compile, type JSONSchema } from 'json-schema-to-typescript';
import { format, resolveConfig } from 'prettier';
import { followRef, PARAM_TEMPLATE, SCHEMAS, type Schema } from '../schemas/index.ts';

const TYPES_FILE = join(import.meta.dirname, '../schemas/types.ts');
const BANNER = '// Generated from the schemas in this folder by `npm run generate`. Do not edit.\n\n';

const isTypeName = (name: string): boolean => /^[A-Z]/.test(name);

/** Keeps what bears on types, and names references, since the generator would number a copy of each. */
function forTypes(schema: Schema, file: string): JSONSchema {
  const { $ref, description, anyOf, items, properties, additionalProperties } = schema;
  const inner = (child: Schema): JSONSchema => forTypes(child, file);
  const note = description === undefined ? {} : { description };
  if ($ref !== undefined) {
    const target = followRef($ref, file);
    return { ...(isTypeName(target.name) ? { tsType: target.name } : forTypes(target.schema, target.file)), ...note };
  }
  if (anyOf) return { ...note, anyOf: anyOf.filter((choice) => !choice.$ref?.endsWith(PARAM_TEMPLATE)).map(inner) };
  if (items) return { ...note, type: 'array', items: inner(items) };
  if (typeof additionalProperties === 'object') {
    return { ...note, type: 'object', additionalProperties: inner(additionalProperties) };
  }
  if (!properties) return { ...note, tsType: scalarType(schema) };
  return {
    ...note,
    type: 'object',
    additionalProperties: false,
    required: schema.required ?? [],
    properties: Object.fromEntries(Object.entries(properties).map(([key, child]) => [key, inner(child)])),
  };
}

function scalarType(schema: Schema): string {
  const values = 'const' in schema ? [schema.const] : schema.enum;
  const kinds = [schema.type ?? []].flat().map((kind) => (kind === 'integer' ? 'number' : kind));
  return (values?.map((value) => JSON.stringify(value)) ?? kinds).join(' | ');
}

/** The text that schemas/types.ts should hold. */
export async function formatTypes(): Promise<string> {
  const refs = Object.entries(SCHEMAS).flatMap(([file, { definitions = {} }]) => [
    ...(file.includes('/') ? [] : [file]),
    ...Object.keys(definitions)
      .filter(isTypeName)
      .map((name) => `${file}#/definitions/${name}`),
  ]);
  const declarations = await Promise.all(
    refs
      .map((ref) => followRef(ref))
      .map(({ schema, file, name }) => compile(forTypes(schema, file), name, { bannerComment: '', format: false })),
  );
  const text = (BANNER + declarations.join('\n')).replace(/\/\*\*\n\s*\* (.*)\n\s*\*\//g, '/** $1 */');
  return format(text, { ...(await resolveConfig(TYPES_FILE)), filepath: TYPES_FILE });
}

if (process.argv[1] === import.meta.filename) await writeFile(TYPES_FILE, await formatTypes());

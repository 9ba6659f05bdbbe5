import type { SchemaObject } from 'ajv';
import type { Operation } from '../../../../journeys/business-ordering/backend/contract/operations.ts';

const TEXTS = ['Sample', '02110', '6175550142', '1', '1234', 'pat@shop.example'];

/** A body or query with only the fields that the operation requires. */
export function leastRequest({ body, query, document }: Operation): object {
  function least(schema: SchemaObject): unknown {
    if (schema.$ref) return least(document.components.schemas[schema.$ref.split('/').at(-1)]!);
    const [alternative] = schema.anyOf ?? schema.oneOf ?? [];
    if (schema.enum) return schema.enum[0];
    if ('const' in schema) return schema.const;
    switch ([schema.type].flat()[0]) {
      case 'object':
        return Object.fromEntries(
          (schema.required ?? []).map((name: string) => [name, least(schema.properties[name])]),
        );
      case 'array':
        return Array.from({ length: schema.minItems ?? 0 }, () => least(schema.items));
      case 'string':
        return TEXTS.find((text) => new RegExp(schema.pattern ?? '', 'u').test(text));
      case 'boolean':
        return true;
      default:
        return alternative ? least(alternative) : (schema.minimum ?? 1);
    }
  }
  return least(body?.schema ?? query) as object;
}

import { isObject, type GenericObjectType } from '@rjsf/utils';

/** A generated schema or uiSchema, or a part of one, as RJSF types it. What is missing is empty. */
export function asSchema(value: unknown): GenericObjectType {
  return isObject(value) ? value : {};
}

/** A field's own part of its screen's schema and uiSchema. `name` has row numbers, as in `rows.0.name`. */
export function fieldSchemas(
  name: string,
  screen: { schema: unknown; uiSchema: unknown },
): { schema: GenericObjectType; uiSchema: GenericObjectType } {
  let schema = asSchema(screen.schema);
  let uiSchema = asSchema(screen.uiSchema);
  for (const segment of name.split('.')) {
    const isRow = /^\d+$/.test(segment);
    schema = asSchema(isRow ? schema.items : asSchema(schema.properties)[segment]);
    uiSchema = asSchema(uiSchema[isRow ? 'items' : segment]);
  }
  return { schema, uiSchema };
}

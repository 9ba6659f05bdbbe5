import type { JsonObject } from '../../expression/json.ts';
import { strictPattern } from '../analysis/patterns.ts';
import type { FieldNode } from '../model/nodes.ts';

/** The schema of the limits that Ajv checks; `undefined` for a field that has none. */
export function limitsOf({ source, constants: { min, max } }: FieldNode): JsonObject | undefined {
  if (source.type === 'number' || source.type === 'money') {
    const range = {
      ...(typeof min === 'number' && { minimum: min }),
      ...(typeof max === 'number' && { maximum: max }),
    };
    if ('integer' in source && source.integer) return { type: 'integer', ...range };
    return Object.keys(range).length > 0 ? { type: 'number', ...range } : undefined;
  }
  if (source.type !== 'text' && source.type !== 'textarea') return undefined;
  const { minLength, maxLength, pattern } = source;
  const limits = {
    ...(minLength !== undefined && { minLength }),
    ...(maxLength !== undefined && { maxLength }),
    ...(pattern !== undefined && { pattern: strictPattern(pattern) }),
  };
  return Object.keys(limits).length > 0 ? { type: 'string', ...limits } : undefined;
}

/** The distinct schemas of a journey's limits. */
export class Limits {
  readonly schemas: JsonObject[] = [];
  private readonly indexes = new Map<string, number>();

  indexOf(field: FieldNode): number | undefined {
    const schema = limitsOf(field);
    if (!schema) return undefined;
    const key = JSON.stringify(schema);
    if (!this.indexes.has(key)) this.indexes.set(key, this.schemas.push(schema) - 1);
    return this.indexes.get(key);
  }
}

import { followRef, PARAM_TEMPLATE, type PlacedSchema, type Schema } from '../../../../schemas/index.ts';
import type { Json } from '../../../expression/json.ts';

/** One form that a value may take: a schema with no `$ref` or `anyOf` at its top. */
export type Shape = PlacedSchema;

/** What a place in a file may hold. */
export interface Slot {
  /** The definition that it refers to, such as `Block`; empty when it is written in place. */
  name: string;
  description: string;
  shapes: Shape[];
  /** For a constant that a part may take from its params: the form of that template. It is not among `shapes`. */
  paramTemplate: Schema | undefined;
}

const slots = new WeakMap<Schema, Slot>();
const shapesByKind = new WeakMap<Shape[], Record<string, Shape[]>>();

/** `schema` is written in `file`. */
export function slotOf(schema: Schema, file = ''): Slot {
  let slot = slots.get(schema);
  if (slot === undefined) {
    const placed = schema.$ref === undefined ? { schema, file, name: '' } : followRef(schema.$ref, file);
    const description = schema.description ?? placed.schema.description ?? '';
    const all = shapesOf(placed);
    const paramTemplate = all.find(({ name }) => name === PARAM_TEMPLATE)?.schema;
    slot = { name: placed.name, description, shapes: all.filter(({ name }) => name !== PARAM_TEMPLATE), paramTemplate };
    slots.set(schema, slot);
  }
  return slot;
}

function shapesOf(placed: PlacedSchema): Shape[] {
  const { schema, file } = placed;
  if (schema.$ref !== undefined) return shapesOf(followRef(schema.$ref, file));
  return schema.anyOf?.flatMap((choice) => shapesOf({ schema: choice, file, name: '' })) ?? [placed];
}

function kindOf(value: unknown): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}

export function kindsOf({ schema }: Shape): string[] {
  if ('const' in schema) return [kindOf(schema.const)];
  return typeof schema.type === 'string' ? [schema.type] : (schema.type ?? []);
}

export function takesKindOf(shape: Shape, value: Json): boolean {
  const kind = kindOf(value);
  return kindsOf(shape).some((taken) => taken === kind || (taken === 'integer' && kind === 'number'));
}

/** The shapes of a slot that take a value of this kind. */
export function shapesFor(slot: Slot, value: Json): Shape[] {
  let byKind = shapesByKind.get(slot.shapes);
  if (!byKind) shapesByKind.set(slot.shapes, (byKind = {}));
  return (byKind[kindOf(value)] ??= slot.shapes.filter((shape) => takesKindOf(shape, value)));
}

export function keysOf({ schema }: Shape): string[] {
  return Object.keys(schema.properties ?? {});
}

/** A block's `type`. */
export function typeOf({ schema }: Shape): string | undefined {
  const type = schema.properties?.type?.const;
  return typeof type === 'string' ? type : undefined;
}

/** The key that tells a shape from its alternatives, as `call` does an action. Each lists it first in `required`. */
export function leadOf({ schema }: Shape): string {
  return schema.required?.find((key) => key !== 'type') ?? '';
}

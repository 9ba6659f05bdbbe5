import { kindsOf, type Shape, slotOf, typeOf } from '../../../engine/compiler/source/format/shapes.ts';

/** A key of a block or a screen, as the schemas describe it. */
export interface KeyInfo {
  key: string;
  description: string;
  isRequired: boolean;
  /** The JSON types that it takes. */
  kinds: string[];
  /** The only texts that it takes, if there is such a list. */
  choices: string[];
}

export interface BlockType {
  type: string;
  family: 'Field' | 'Content' | 'Container';
  description: string;
  keys: KeyInfo[];
}

function keysOf({ schema, file }: Shape): KeyInfo[] {
  return Object.entries(schema.properties ?? {}).map(([key, inner]) => {
    const { description, shapes } = slotOf(inner, file);
    return {
      key,
      description,
      isRequired: schema.required?.includes(key) ?? false,
      kinds: [...new Set(shapes.flatMap(kindsOf))],
      choices: shapes.flatMap((shape) => shape.schema.enum ?? []).filter((choice) => typeof choice === 'string'),
    };
  });
}

/** Every type of block that the format has. Of a type with several shapes, the first is given. */
export function blockTypes(): BlockType[] {
  const all = (['Field', 'Content', 'Container'] as const).flatMap((family) =>
    slotOf({ $ref: `definitions/block.schema.json#/definitions/${family}` }).shapes.map((shape) => ({
      type: typeOf(shape) ?? '',
      family,
      description: shape.schema.properties?.type?.description ?? '',
      keys: keysOf(shape),
    })),
  );
  return all.filter(({ type }, index) => all.findIndex((each) => each.type === type) === index);
}

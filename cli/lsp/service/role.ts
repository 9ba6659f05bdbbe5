import type { Path } from '../../../engine/compiler/finding.ts';
import { chooseShape } from '../../../engine/compiler/source/format/choose-shape.ts';
import { keysOf, type Shape, type Slot, slotOf } from '../../../engine/compiler/source/format/shapes.ts';
import { isObject, type Json, member } from '../../../engine/expression/json.ts';
import type { FileKind } from './layout.ts';

/** What a place in a file is for. In a call's `"body": { "from": … }`, the key is `body`: `from` is only data. */
export interface Role {
  /** The last key on the way there that belongs to the format. */
  key: string;
  /** The ids, indexes and keys of data that follow it. */
  rest: Path;
  /** What the format says of `key`. */
  description: string;
  /** The innermost object of the format: the name of its schema, such as `Block`, and how many steps lead to it. */
  owner: { definition: string; depth: number };
}

const EXPRESSIONS = [
  'when',
  'test',
  'ok',
  'while',
  'openWhen',
  'submitWhen',
  'chooseWhen',
  'requiredWhen',
  'enabledWhen',
  'doneWhen',
  'from',
  'each',
];
const LISTS_OF_EXPRESSIONS = ['watch', 'that'];

export function holdsExpression({ key, rest }: Role): boolean {
  return rest.length === 0 ? EXPRESSIONS.includes(key) : rest.length === 1 && LISTS_OF_EXPRESSIONS.includes(key);
}

export function roleAt(kind: FileKind, content: Json, path: Path): Role {
  let slot: Slot | undefined = slotOf({ $ref: kind.schema });
  let role: Role = { key: '', rest: [], description: '', owner: { definition: slot.name, depth: 0 } };
  let value = content;
  for (const [depth, step] of path.entries()) {
    const shapes: Shape[] =
      typeof step === 'string' ? (slot?.shapes.filter((shape) => keysOf(shape).length > 0) ?? []) : [];
    const keyed: Slot | undefined = slot && slotOfKey(slot, shapes, value, String(step));
    const definition = shapes.length > 1 ? slot?.name : shapes[0]?.name;
    const owner = definition ? { definition, depth } : role.owner;
    role = keyed
      ? { key: String(step), rest: [], description: keyed.description, owner }
      : { ...role, rest: [...role.rest, step], owner };
    slot = keyed ?? (slot && slotOfEntry(slot, step));
    value = member(value, step);
  }
  return role;
}

/** An object that is not yet of any one shape is taken for the first that has the key. */
function slotOfKey(slot: Slot, shapes: Shape[], object: Json, key: string): Slot | undefined {
  if (shapes.length === 0 || !isObject(object)) return undefined;
  const { shape: chosen } = chooseShape(object, shapes, slot);
  const shape = (chosen ? [chosen] : shapes).find((each) => keysOf(each).includes(key));
  return shape && slotOf(shape.schema.properties?.[key] ?? {}, shape.file);
}

function slotOfEntry({ shapes }: Slot, step: Path[number]): Slot | undefined {
  for (const { schema, file } of shapes) {
    const entry = typeof step === 'number' ? schema.items : schema.additionalProperties;
    if (typeof entry === 'object') return slotOf(entry, file);
  }
  return undefined;
}

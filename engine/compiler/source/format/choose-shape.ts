import type { JsonObject } from '../../../expression/json.ts';
import { suggest } from '../../../expression/suggest.ts';
import { append } from '../../model/model.ts';
import { nearest } from '../nearest.ts';
import { keyKnownAs, typeKnownAs } from './other-words.ts';
import type { Fault } from './scalars.ts';
import { keysOf, leadOf, typeOf, type Shape, type Slot } from './shapes.ts';
import { listed, nounFor, quoted } from './wording.ts';

export interface Choice {
  /** What the object is, or was meant to be. Absent when there is no telling. */
  shape?: Shape;
  /** `key` is the one whose value is at fault. */
  fault?: Fault & { key?: string };
}

/** Picks the one shape to judge an object by, so that it is not blamed for failing to be each of the others. */
export function chooseShape(object: JsonObject, shapes: Shape[], slot: Slot): Choice {
  const { ofType } = indexOf(shapes);
  if (ofType.has(undefined)) return byKey(object, shapes, slot);
  const named = ofType.get(object.type);
  return named ? byKey(object, named, slot) : byType(object, shapes, slot);
}

interface Index {
  ofType: Map<unknown, Shape[]>;
  ledBy: Map<string, Shape[]>;
}

const indexes = new WeakMap<Shape[], Index>();

function indexOf(shapes: Shape[]): Index {
  const known = indexes.get(shapes);
  if (known) return known;
  const index: Index = { ofType: new Map(), ledBy: new Map() };
  for (const shape of shapes) {
    append(index.ofType, typeOf(shape), shape);
    append(index.ledBy, leadOf(shape), shape);
  }
  indexes.set(shapes, index);
  return index;
}

function byType(object: JsonObject, shapes: Shape[], slot: Slot): Choice {
  const key = 'type' in object ? 'type' : Object.keys(object).find((other) => nearest(other, ['type']));
  const written = key === undefined ? undefined : object[key];
  const ofType = (type: unknown): Shape[] => indexOf(shapes).ofType.get(type) ?? [];
  if (ofType(written).length > 0) return byKey(object, ofType(written), slot);

  const types = shapes.flatMap((shape) => typeOf(shape) ?? []);
  const fault = (message: string): Choice['fault'] => ({ rule: 'block-type', message, key });
  const meant = typeof written === 'string' ? (typeKnownAs(written, types) ?? nearest(written, types)) : undefined;
  if (written === 'section') {
    return { fault: fault('A section must be directly inside the "blocks" of a block of type "sections".') };
  }
  if (meant !== undefined) {
    const { shape } = byKey(object, ofType(meant), slot);
    const near = typeof written === 'string' && nearest(written, types) === meant && suggest(written, types);
    return { shape, fault: fault(`Unknown block type ${quoted(written)}.${near || ` Did you mean "${meant}"?`}`) };
  }
  if (slot.name === 'Section') {
    return { fault: fault('Only blocks with "type": "section" go directly inside "sections". Put this inside one.') };
  }
  const cause = written === undefined ? 'This block has no "type".' : `Unknown block type ${quoted(written)}.`;
  return { fault: fault(`${cause} The types are ${listed(types, 'and')}.`) };
}

function byKey(object: JsonObject, shapes: Shape[], slot: Slot): Choice {
  if (shapes.length === 1) return { shape: shapes[0] };
  const keys = Object.keys(object);
  const { ledBy } = indexOf(shapes);
  const led = keys.flatMap((key) => ledBy.get(key) ?? []);
  if (led.length === 1) return { shape: led[0] };
  if (led.length > 0) {
    return { shape: led.find((shape) => led.every((other) => keysOf(shape).includes(leadOf(other)))) ?? led[0] };
  }

  const leads = shapes.map(leadOf);
  const unknown = keys.filter((key) => !shapes.some((shape) => keysOf(shape).includes(key)));
  const meant = unknown.map((key) => nearest(key, leads) ?? keyKnownAs(key, leads)).find((lead) => lead !== undefined);
  if (meant !== undefined) return { shape: shapes.find((shape) => leadOf(shape) === meant) };

  const noun = nounFor(slot.name === 'Block' ? (shapes[0] ?? slot) : slot);
  const stranger = unknown[0] === undefined ? '' : `, and ${quoted(unknown[0])} is not one of them`;
  const message = `This ${noun} needs one of the keys ${listed(leads.map(quoted))}${stranger}.`;
  return { fault: { rule: 'missing-key', message } };
}

import type { Schema } from '../../../../schemas/index.ts';
import { isList, isObject, type Json, type JsonObject } from '../../../expression/json.ts';
import type { Finding, Locate, Path, Within } from '../../finding.ts';
import type { Dropped } from '../json/parse.ts';
import { chooseShape } from './choose-shape.ts';
import { scalarFault, type Fault } from './scalars.ts';
import { shapesFor, slotOf, takesKindOf, typeOf, type Shape, type Slot } from './shapes.ts';
import { isKeptWhenFaulty, standIn } from './stand-ins.ts';
import { explainUnknownKey } from './unknown-key.ts';
import { nounFor, purposeOf, subjectAt, wrongKind } from './wording.ts';

const KEY = { key: true } as const;

/** A template at a key that takes a constant of `schema`. The key is left out until a part's use fills it. */
export interface Hole {
  path: Path;
  written: string;
  schema: Schema;
}

/**
 * Holds values to the format's schemas, and mends them as it goes: a misspelt key or block type is read as the one
 * meant, and any other fault is left out or given a stand-in. A general validator can do neither, and would blame a
 * block once for each type that it is not.
 */
export class Conformer {
  readonly findings: Finding[] = [];
  readonly dropped: Dropped[] = [];
  readonly holes: Hole[] = [];
  /** The key as written, by the path that it was mended to. */
  private readonly spellings = new Map<string, string>();
  private readonly locateWritten: Locate;

  constructor(locateWritten: Locate) {
    this.locateWritten = locateWritten;
  }

  /** Takes a path into the mended value. */
  readonly locate: Locate = (path, within) => {
    const asWritten = (step: string | number, index: number): string | number =>
      this.spellings.get(JSON.stringify(path.slice(0, index + 1))) ?? step;
    return this.locateWritten(this.spellings.size === 0 ? path : path.map(asWritten), within);
  };

  /** The value, mended to fit the slot's type; undefined when nothing of it can be used. */
  conform(value: Json, slot: Slot, path: Path = []): Json | undefined {
    if (slot.name === 'Json') return value;
    const shapes = shapesFor(slot, value);
    const shape = shapes[0];
    const isQuotedNumber = shape?.schema.pattern !== undefined && typeof value === 'string' && /^-?\d+$/.test(value);
    if (shape === undefined || (isQuotedNumber && slot.shapes.some((other) => takesKindOf(other, 0)))) {
      const kinds = { ...slot, shapes: slot.shapes.filter((other) => other !== shape) };
      this.report({ rule: 'wrong-type', message: wrongKind(value, kinds, path) }, path);
      return undefined;
    }
    if (isList(value)) return this.list(value, shape, path);
    if (isObject(value)) {
      return shape.schema.properties ? this.chosen(value, shapes, slot, path) : this.map(value, shape, path);
    }
    const fault = scalarFault(value, shape.schema, () => subjectAt(path));
    if (fault) this.report(fault, path);
    return fault ? undefined : value;
  }

  /** Lists what was written at `path` as dropped, and gives what takes its place. */
  replace(written: Json | undefined, slot: Slot, path: Path, key?: string): Json {
    return standIn(slot, written, this.dropped.push({ path, value: written }), key);
  }

  private report({ rule, message }: Fault, path: Path, within?: Within): void {
    this.findings.push({ rule, severity: 'error', message, ...this.locate(path, within) });
  }

  private entry(value: Json, slot: Slot, path: Path): Json {
    const mended = this.conform(value, slot, path);
    return mended === undefined ? this.replace(value, slot, path) : mended;
  }

  private list(list: readonly Json[], { schema, file }: Shape, path: Path): Json | undefined {
    if (list.length < (schema.minItems ?? 0)) {
      this.report(
        { rule: 'invalid-value', message: `${subjectAt(path)} is empty. It needs at least one entry.` },
        path,
      );
      return undefined;
    }
    const slot = slotOf(schema.items ?? {}, file);
    return list.map((item, index) => this.entry(item, slot, [...path, index]));
  }

  private map(map: JsonObject, { schema, file }: Shape, path: Path): JsonObject {
    const slot = slotOf(typeof schema.additionalProperties === 'object' ? schema.additionalProperties : {}, file);
    const ids = schema.propertyNames && slotOf(schema.propertyNames, file).shapes[0]?.schema;
    const isNote = ([id, value]: [string, Json]): boolean =>
      id === 'description' && typeof value === 'string' && !slot.shapes.some((shape) => takesKindOf(shape, value));
    const entries = Object.entries(map).filter((entry) => !(ids && isNote(entry)));
    return Object.fromEntries(
      entries.map(([id, value]) => {
        const fault = ids && scalarFault(id, ids, () => 'An id');
        if (fault) this.report(fault, [...path, id], KEY);
        return [id, this.entry(value, slot, [...path, id])];
      }),
    );
  }

  private chosen(object: JsonObject, shapes: Shape[], slot: Slot, path: Path): JsonObject | undefined {
    const { shape, fault } = chooseShape(object, shapes, slot);
    if (fault) this.report(fault, fault.key === undefined ? path : [...path, fault.key]);
    return shape && this.object(this.respelt(object, shape, slot, path), shape, path);
  }

  /** The object with only the keys that its shape has. */
  private respelt(object: JsonObject, shape: Shape, slot: Slot, path: Path): JsonObject {
    const properties = shape.schema.properties ?? {};
    const type = typeOf(shape);
    const isAsMeant = type === undefined || object.type === type;
    if (isAsMeant && Object.keys(object).every((key) => Object.hasOwn(properties, key))) return object;
    const known: Record<string, Json> = {};
    for (const [key, value] of Object.entries(object)) {
      if (Object.hasOwn(properties, key)) {
        known[key] = value;
        continue;
      }
      const { message, meant } = explainUnknownKey(key, { ...object, ...known }, shape, slot);
      this.report({ rule: 'unknown-key', message }, [...path, key], KEY);
      if (meant === undefined) {
        this.dropped.push({ path: [...path, key], value });
      } else {
        known[meant] = value;
        this.spellings.set(JSON.stringify([...path, meant]), key);
      }
    }
    return type === undefined ? known : { ...known, type };
  }

  private object(object: JsonObject, shape: Shape, path: Path): JsonObject {
    const { properties = {}, required = [] } = shape.schema;
    const slotFor = (key: string): Slot => slotOf(properties[key] ?? {}, shape.file);
    const mended: Record<string, Json> = {};
    for (const key of Object.keys(object)) {
      const written = object[key] ?? null;
      const slot = slotFor(key);
      const at = [...path, key];
      const clashes = this.clashes(key, object, shape.schema, at);
      if (!clashes && this.keptAsHole(written, slot, at)) continue;
      const value = clashes ? undefined : this.conform(written, slot, at);
      if (value !== undefined) mended[key] = value;
      else if (required.includes(key) || isKeptWhenFaulty(key)) mended[key] = this.replace(written, slot, at, key);
      else this.dropped.push({ path: at, value: written });
    }
    for (const key of required.filter((name) => !Object.hasOwn(object, name))) {
      const message = `This ${nounFor(shape)} needs "${key}": ${purposeOf(slotFor(key))}`;
      this.report({ rule: 'missing-key', message }, path, KEY);
      mended[key] = this.replace(undefined, slotFor(key), [...path, key], key);
    }
    return mended;
  }

  private keptAsHole(written: Json, { paramTemplate, shapes }: Slot, path: Path): boolean {
    const shape = shapes[0];
    if (typeof written !== 'string' || !paramTemplate || !shape || scalarFault(written, paramTemplate, () => ''))
      return false;
    this.holes.push({ path, written, schema: shape.schema });
    return true;
  }

  private clashes(key: string, object: JsonObject, schema: Schema, path: Path): boolean {
    const excluded = schema.dependencies?.[key]?.properties;
    const other = excluded && Object.keys(excluded).find((name) => name in object);
    if (other === undefined) return false;
    const message = `"${key}" and "${other}" cannot be used together. Remove one of them.`;
    this.report({ rule: 'conflicting-keys', message }, path, KEY);
    return true;
  }
}

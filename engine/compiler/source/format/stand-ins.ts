import { isForbiddenName, isObject, type Json } from '../../../expression/json.ts';
import { kindsOf, type Slot } from './shapes.ts';

/** By definition: what takes the place of an entry that cannot be used. */
const ENTRIES: Readonly<Record<string, Json>> = {
  Block: { type: 'divider' },
  Action: { wait: 0 },
  Route: { stay: '' },
  StartRow: { go: '' },
  Screen: { title: 'Untitled' },
  Dialog: { title: 'Untitled' },
  Call: { url: '/' },
  Part: { blocks: [] },
  Variable: { default: null },
  Api: { openapi: '' },
  Rule: { test: 'true', message: '' },
  Option: { value: '' },
  CardOption: { value: '' },
  PricedOption: { value: '' },
  StepRule: { test: 'true', message: '' },
  IdleTimer: { afterMs: 1, actions: [] },
  GridRow: { name: 'unnamed' },
  Stage: { label: '', screens: [] },
  ValueRow: { value: null },
  ScenarioStep: { wait: 0 },
};

const KINDS: Readonly<Record<string, Json>> = { string: '', number: 0, integer: 0, array: [], object: {} };

/** Keys that mean something else when they are absent, and so get a stand-in although they are optional. */
export function isKeptWhenFaulty(key: string): boolean {
  return key === 'when' || key === 'openWhen' || key === 'each' || key === 'name';
}

/** A harmless value of the slot's type. `serial` keeps names and conditions apart from each other. */
export function standIn(slot: Slot, written: Json | undefined, serial: number, key?: string): Json {
  const unknowable = `visit.id == '${serial}'`;
  if (key === 'when' || key === 'openWhen') return unknowable;
  if (key === 'test' || key === 'while') return 'true';
  if (key === 'from' || key === 'each') return '[]';
  if (key === 'name') return nameLike(written) ?? `unnamed${serial}`;
  if (key === 'id') return nameLike(written)?.replaceAll('.', '_') ?? `unnamed${serial}`;
  if (slot.shapes[0]?.name === 'Section') return { type: 'section', id: `unnamed${serial}`, title: '', blocks: [] };

  const name = slot.name === 'Block' && isObject(written) ? nameLike(written.name) : undefined;
  const entry = name === undefined ? ENTRIES[slot.name] : { type: 'text', name };
  if (isObject(entry)) {
    const isConditional = isObject(written) && 'when' in written && slot.shapes[0]?.schema.properties?.when;
    return isConditional ? { ...entry, when: unknowable } : entry;
  }
  const [shape] = slot.shapes;
  if (shape === undefined) return null;
  const constant = shape.schema.const;
  if (typeof constant === 'number' || typeof constant === 'boolean') return constant;
  if (shape.schema.minimum !== undefined) return shape.schema.minimum;
  return KINDS[kindsOf(shape)[0] ?? ''] ?? null;
}

/** The usable name closest to what was written. */
function nameLike(written: Json | undefined): string | undefined {
  if (typeof written !== 'string' || !/[A-Za-z]/.test(written)) return undefined;
  const segments = written.split('.').map((segment) => segment.replace(/\W/g, '_'));
  return segments.map((word) => (/^[A-Za-z_]/.test(word) && !isForbiddenName(word) ? word : `_${word}`)).join('.');
}

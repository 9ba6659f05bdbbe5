import { append } from './model.ts';
import type { Base, FieldNode, Slot } from './nodes.ts';

export function createSlot(fullName: string): Slot {
  return { fullName, fields: [], children: new Map(), under: new Map() };
}

export function joinNames(...names: string[]): string {
  return names.filter((name) => name !== '').join('.');
}

export function addField(root: Slot, field: FieldNode): void {
  let slot = root;
  append(slot.under, field.screen, field);
  for (const segment of field.name) {
    const child = slot.children.get(segment) ?? createSlot(joinNames(slot.fullName, segment));
    slot.children.set(segment, child);
    append(child.under, field.screen, field);
    slot = child;
  }
  slot.fields.push(field);
}

export interface Reached {
  slots: Slot[];
  /** The first field on the way, or else the last group. */
  outermost: Slot;
  /** How many segments of the base's path and the names were followed. */
  depth: number;
}

/** Follows names through groups, and through a repeat's rows where a row's number is given. */
export function follow(base: Base, names: readonly string[]): Reached {
  const reached: Reached = { slots: [base.root], outermost: base.root, depth: 0 };
  for (const name of [...base.path, ...names]) {
    const inner = /^\d+$/.test(name)
      ? fieldsOf(reached.slots).flatMap((field) => field.row ?? [])
      : reached.slots.map((slot) => slot.children.get(name)).filter((slot) => slot !== undefined);
    const [first] = inner;
    if (!first) break;
    if (reached.outermost.fields.length === 0) reached.outermost = first;
    reached.slots = inner;
    reached.depth += 1;
  }
  return reached;
}

export function fieldsOf(slots: readonly Slot[]): FieldNode[] {
  const fields: FieldNode[] = [];
  for (const slot of slots) for (const field of slot.fields) fields.push(field);
  return fields;
}

/** The full names of the fields under a name, those in rows left out. */
export function namesUnder(slot: Slot): string[] {
  return [...slot.under.values()].flat().map((field) => field.name.join('.'));
}

import type { Path } from '../finding.ts';
import { count, type Model, report } from '../model/model.ts';
import { type Scope, vary } from '../model/scope.ts';
import { noteUnrepeatable } from '../model/sharing.ts';

const MAX_EXPANSION = 200_000;
const MAX_DEPTH = 64;

/** Ends the compilation: there is no point in checking a journey that cannot be built. */
export class TooLarge extends Error {
  readonly path: Path;

  constructor(path: Path, message: string) {
    super(message);
    this.path = path;
  }
}

/** Counts what a part, a named action or a call adds at one more place. What is written once is not counted. */
export function spend(scope: Scope, path: Path, amount = 1): void {
  if (scope.trail.length === 0 || scope.isQuiet) return;
  scope.model.expansion += amount;
  if (scope.model.expansion <= MAX_EXPANSION) return;
  const message =
    `With parts, named actions and calls written out wherever they are used, the journey passes the limit of ` +
    `${MAX_EXPANSION.toLocaleString('en')} blocks, actions and values. Use them in fewer places, or nest them less.`;
  throw new TooLarge(path, message);
}

export function checkDepth(depth: number, path: Path): void {
  if (depth <= MAX_DEPTH) return;
  const message = `With parts and named actions written out, this is nested over the limit of ${MAX_DEPTH} deep.`;
  throw new TooLarge(path, `${message} Nest them less.`);
}

export function hasRoomFor({ expansion }: Model, amount: number, depth: number): boolean {
  return expansion + amount <= MAX_EXPANSION && depth <= MAX_DEPTH;
}

export function expansionLabel(kind: 'part' | 'action' | 'call', id: string): string {
  return `${kind} "${id}"`;
}

/** The scope inside a part, a named action or a call; `undefined`, once reported, if it is already being expanded. */
export function enter(scope: Scope, label: string, path: Path): Scope | undefined {
  const start = scope.trail.indexOf(label);
  if (start < 0) {
    checkDepth(scope.trail.length + 1, path);
    scope.model.expanded.add(label);
    return vary(scope, { trail: [...scope.trail, label] });
  }
  noteUnrepeatable(scope);
  const loop = scope.trail.slice(start);
  if (count(scope.model, `loop ${loop.toSorted().join()}`) === 1) {
    const verb = label.startsWith('part') ? 'contains' : 'runs';
    const message = `The ${label} ${verb} itself, without end: ${[...loop, label].join(' → ')}. Remove one of these links.`;
    report(scope, 'cycle', { path }, message);
  }
  return undefined;
}

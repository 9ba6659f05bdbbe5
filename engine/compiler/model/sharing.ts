import type { Type } from '../../expression/types.ts';
import type { Action, Call } from '../../runtime/program/actions.ts';
import type { Model } from './model.ts';
import type { ScreenNode } from './nodes.ts';
import type { Scope, Site, Use } from './scope.ts';

/** What the rules judge at each place by itself, since they take in the conditions that lead there. */
export type Notes = Pick<Model, 'conditions' | 'printed' | 'requests' | 'openings' | 'actions'>;

/** What compiling a call or a named action has turned out to involve. */
export interface Footprint {
  /** The scope inside it. */
  scope: Scope;
  /** The local names that it looked for in that scope. */
  locals: Set<string>;
  /** Whether a name in it took its meaning from the part or the row of the place that runs it. */
  isBound: boolean;
  /** Whether it did something that another place would not do again. */
  isUnrepeatable: boolean;
  /** The calls and named actions inside it, as a trail names them. */
  labels: Set<string>;
  /** The length of the longest trail inside it. */
  depth: number;
}

/** A call or a named action as one place has compiled it. */
export interface Precedent<Compiled> extends Footprint {
  compiled: Compiled;
  /** What it gave to the place's collectors. */
  reads: Use[];
  notes: Notes;
  expansion: number;
}

/** By screen, and then by what is written. The latest comes first. */
export type Precedents<Compiled> = Map<ScreenNode | undefined, Map<object, Precedent<Compiled>[]>>;

/** An expression or a template that reads nothing of its place but these `locals`. */
export interface KnownSite {
  source: string;
  wanted: Type | undefined;
  site: Site;
  locals: string[];
  scope: Scope;
}

export interface Sharing {
  /** By where they are written. */
  sites: Map<string, KnownSite>;
  calls: Precedents<Call>;
  actions: Precedents<Action[]>;
  /** Of the innermost one that is being compiled. */
  footprint: Footprint | undefined;
}

export function createSharing(): Sharing {
  return { sites: new Map(), calls: new Map(), actions: new Map(), footprint: undefined };
}

export function meansTheSame(local: string, { locals: a }: Scope, { locals: b }: Scope): boolean {
  return a[local]?.type === b[local]?.type && a[local]?.secretOf === b[local]?.secretOf;
}

/** Whatever looks for a name among a scope's `locals` must say so. */
export function noteLocal({ model, locals }: Scope, name: string): void {
  const footprint = model.sharing?.footprint;
  if (footprint && footprint.scope.locals[name] === locals[name]) footprint.locals.add(name);
}

/** Whatever finds a name through a scope's `use` or `base` must say so. */
export function noteBound({ model }: Scope): void {
  if (model.sharing?.footprint) model.sharing.footprint.isBound = true;
}

export function noteUnrepeatable({ model }: Scope): void {
  if (model.sharing?.footprint) model.sharing.footprint.isUnrepeatable = true;
}

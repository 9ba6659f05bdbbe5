import { collecting, type Scope, type Use } from '../model/scope.ts';
import { type Footprint, meansTheSame, noteLocal, type Precedent, type Precedents } from '../model/sharing.ts';
import { hasRoomFor } from '../resolve/expansion.ts';
import { notesSince, noteAgain } from './note-again.ts';

/** So that a screen whose every use of a call is different costs no more than in step with their number. */
const MOST_KEPT = 8;

/**
 * Compiles a call or a named action, unless a place like this one on the same screen has done so. `scope` is the one
 * inside it. Without `precedents`, it is always compiled.
 */
export function shared<Compiled>(
  precedents: Precedents<Compiled> | undefined,
  written: object,
  scope: Scope,
  compile: (scope: Scope) => Compiled,
): Compiled {
  const { sharing } = scope.model;
  if (!sharing || !precedents || scope.isLoose) return compile(scope);
  const onScreen = precedents.get(scope.screen) ?? new Map<object, Precedent<Compiled>[]>();
  precedents.set(scope.screen, onScreen);
  const kept = onScreen.get(written) ?? [];
  const outer = sharing.footprint;
  let precedent = kept.find((each) => holdsFor(each, scope));
  if (precedent) {
    follow(precedent, scope);
  } else {
    const depth = scope.trail.length;
    sharing.footprint = { scope, locals: new Set(), isBound: false, isUnrepeatable: false, labels: new Set(), depth };
    precedent = record(sharing.footprint, compile);
    sharing.footprint = outer;
    if (!precedent.isUnrepeatable) onScreen.set(written, [precedent, ...kept.slice(0, MOST_KEPT - 1)]);
  }
  if (outer) include(outer, precedent, scope);
  return precedent.compiled;
}

function record<Compiled>(footprint: Footprint, compile: (scope: Scope) => Compiled): Precedent<Compiled> {
  const { scope } = footprint;
  const { model } = scope;
  const { expansion, faults, serverCalls } = model;
  // A fault's words name the place, and a call to the journey's own server is later completed for its place.
  const placed = faults.length + serverCalls.length;
  const notes = notesSince(model);
  const reads: Use[] = [];
  const compiled = compile(collecting(scope, reads));
  footprint.isUnrepeatable ||= faults.length + serverCalls.length > placed;
  return Object.assign(footprint, { compiled, reads, notes: notes(), expansion: model.expansion - expansion });
}

function follow(precedent: Precedent<unknown>, scope: Scope): void {
  scope.model.expansion += precedent.expansion;
  for (const list of scope.collectors) for (const use of precedent.reads) list.push(use);
  noteAgain(precedent.notes, precedent.scope, scope);
}

const depthAt = (precedent: Precedent<unknown>, { trail }: Scope): number =>
  precedent.depth - precedent.scope.trail.length + trail.length;

function include(outer: Footprint, inner: Precedent<unknown>, scope: Scope): void {
  for (const name of inner.locals) noteLocal(scope, name);
  outer.isBound ||= inner.isBound;
  outer.isUnrepeatable ||= inner.isUnrepeatable;
  outer.depth = Math.max(outer.depth, depthAt(inner, scope));
  for (const label of [...scope.trail.slice(-1), ...inner.labels]) outer.labels.add(label);
}

/** A loop, and passing a limit, are left for compiling to come upon, which reports them where they arise. */
function holdsFor(precedent: Precedent<unknown>, scope: Scope): boolean {
  return (
    allowsTheSame(precedent.scope, scope) &&
    namesTheSame(precedent, scope) &&
    !scope.trail.some((label) => precedent.labels.has(label)) &&
    hasRoomFor(scope.model, precedent.expansion, depthAt(precedent, scope))
  );
}

/** Whether the rules would say the same of a read in either place, so that it need be noted only once. */
function allowsTheSame(a: Scope, b: Scope): boolean {
  return (
    a.submitOf === b.submitOf &&
    a.isAfterFailure === b.isAfterFailure &&
    a.isActing === b.isActing &&
    a.secrets === b.secrets &&
    a.isLogged === b.isLogged &&
    a.lookup === b.lookup &&
    Boolean(a.decides) === Boolean(b.decides) &&
    (a.block === b.block || !(a.decides === true || a.submitOf)) &&
    a.validated === b.validated &&
    a.judged === b.judged &&
    a.demanded === b.demanded &&
    a.ruled === b.ruled &&
    a.base.repeat === b.base.repeat
  );
}

function namesTheSame({ scope: a, locals, isBound }: Footprint, b: Scope): boolean {
  return (!isBound || (a.use === b.use && a.base === b.base)) && [...locals].every((name) => meansTheSame(name, a, b));
}

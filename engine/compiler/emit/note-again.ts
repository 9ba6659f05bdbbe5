import type { Model } from '../model/model.ts';
import { type Given, type Scope, type Site, vary } from '../model/scope.ts';
import type { Notes } from '../model/sharing.ts';

/** Gives what the model has noted from now until the result is called. Of actions, only a `stay` is judged by its way. */
export function notesSince({ conditions, printed, requests, openings, actions }: Model): () => Notes {
  const starts = [conditions.length, printed.length, requests.length, openings.length, actions.length];
  return () => ({
    conditions: conditions.slice(starts[0]),
    printed: printed.slice(starts[1]),
    requests: requests.slice(starts[2]),
    openings: openings.slice(starts[3]),
    actions: actions.slice(starts[4]).filter(({ source }) => 'stay' in source),
  });
}

/** Notes what was compiled inside `from` as it would have been inside `to`: behind its conditions, among its names. */
export function noteAgain(notes: Notes, from: Scope, to: Scope): void {
  const { model, block, base } = to;
  const sites = new Map<Site, Site>();
  const givens = new Map<Given | undefined, Given | undefined>().set(from.given, to.given);
  const locals = new Map<Scope['locals'], Scope['locals']>().set(from.locals, to.locals);

  function movedGiven(given: Given | undefined): Given | undefined {
    const unmoved: Given[] = [];
    for (let at = given; at && !givens.has(at); at = at.before) unmoved.push(at);
    for (const at of unmoved.reverse())
      givens.set(at, { when: sites.get(at.when) ?? at.when, holds: at.holds, before: givens.get(at.before) });
    return givens.get(given);
  }

  function movedLocals(inner: Scope['locals']): Scope['locals'] {
    const known = locals.get(inner);
    if (known) return known;
    const moved = { ...to.locals };
    for (const [name, local] of Object.entries(inner)) if (local !== from.locals[name]) moved[name] = local;
    locals.set(inner, moved);
    return moved;
  }

  const moved = (scope: Scope): Scope =>
    vary(scope, { block, base, given: movedGiven(scope.given), locals: movedLocals(scope.locals) });

  // A condition's site is what its scope is found by, so each place has its own. It comes before all that it guards.
  for (const { site, source, scope } of notes.conditions) {
    const copy = { ...site };
    sites.set(site, copy);
    model.conditions.push({ site: copy, source, scope: moved(scope) });
  }
  for (const { site, scope } of notes.printed) model.printed.push({ site, scope: moved(scope) });
  for (const request of notes.requests) model.requests.push({ ...request, scope: moved(request.scope) });
  for (const { dialog, scope } of notes.openings) model.openings.push({ dialog, scope: moved(scope) });
  for (const { source, path, scope } of notes.actions) model.actions.push({ source, path, scope: moved(scope) });
}

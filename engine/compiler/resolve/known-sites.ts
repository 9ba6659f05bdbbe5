import type { Type } from '../../expression/types.ts';
import type { Path } from '../finding.ts';
import type { Scope, Site } from '../model/scope.ts';
import { type KnownSite, meansTheSame, noteLocal } from '../model/sharing.ts';

/** A text to compile. It starts `shift` into the string at `path`. A condition has no `wanted`. */
export interface Text {
  source: string;
  path: Path;
  shift: number;
  wanted: Type | undefined;
}

/** The names that mean the same everywhere in a journey. */
const GLOBAL = new Set(['answers', 'values', 'vars', 'config', 'visit']);

const keyOf = ({ path, shift }: Text): string => `${path.join('\n')}\n${shift}`;

/** What is outside every part, named action and call has only one place. */
const knownIn = ({ model, trail }: Scope): Map<string, KnownSite> | undefined =>
  trail.length === 0 ? undefined : model.sharing?.sites;

/** Keeps a site without faults for the other places that use its text. `roots` are the names that its reads begin with. */
export function keepSite(text: Text, site: Site, roots: readonly string[], scope: Scope): void {
  const known = knownIn(scope);
  if (!known) return;
  const locals = roots.filter((root) => !GLOBAL.has(root));
  if (site.isFaulty || site.withheld || !locals.every((name) => Object.hasOwn(scope.locals, name))) return;
  known.set(keyOf(text), { source: text.source, wanted: text.wanted, site, locals, scope });
}

/** The site that compiling the text here would give, if another place has been given its like. */
export function knownSite(text: Text, scope: Scope): Site | undefined {
  const known = knownIn(scope)?.get(keyOf(text));
  if (known?.source !== text.source || known.wanted !== text.wanted) return undefined;
  if (!known.locals.every((name) => meansTheSame(name, known.scope, scope))) return undefined;
  for (const name of known.locals) noteLocal(scope, name);
  const { path, expr, type, reads } = known.site;
  const moved = reads.map(({ expr, target, at, text, isIndexed }) => ({ expr, target, at, text, scope, isIndexed }));
  return { path, expr, type, reads: moved, isFaulty: false, readsParams: false };
}

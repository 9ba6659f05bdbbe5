import { getLocation, type JSONPath } from 'jsonc-parser';
import { compile, filesFrom, type Finding } from '../compiler/index.ts';
import type { Draft, Drafted } from './draft.ts';
import { layOut } from './lay-out.ts';
import type { Source } from './source.ts';

/** For each key of a journey, the keys of the source that it may have been made from, the likeliest fault first. */
export type Causes = ReadonlyMap<string, readonly string[]>;

export interface Settled {
  files: Record<string, string>;
  /** What must be left out for the journey to have no errors, with the reason. */
  culprits: Map<Source, string>;
}

/** The objects on the way to a finding, each with the key that leads on from it. */
function trailTo({ line, column }: Finding, text: string, root: Drafted): [object, JSONPath[number] | undefined][] {
  const offset = text.split('\n', line - 1).reduce((total, each) => total + each.length + 1, column);
  const trail: ReturnType<typeof trailTo> = [];
  let piece: unknown = root;
  for (const key of [...getLocation(text, offset).path, undefined]) {
    if (typeof piece !== 'object' || piece === null) break;
    trail.push([piece, key]);
    piece = key === undefined ? undefined : (piece as Drafted)[key];
  }
  return trail;
}

function culpritOn(trail: ReturnType<typeof trailTo>, draft: Draft, causes: Causes): Source | undefined {
  for (const [piece, key] of trail.toReversed()) {
    const ofEntry = draft.entryOrigins.get(piece)?.get(String(key));
    if (ofEntry) return ofEntry;
    const origin = draft.origins.get(piece);
    if (!origin) continue;
    const cause = origin.type === 'object' ? origin.get(...(causes.get(String(key)) ?? [])) : undefined;
    return cause ?? (origin.parent && origin);
  }
  return undefined;
}

/**
 * Writes a draft out and lints it. Other formats allow what a journey does not, such as two questions that hide each
 * other, so each error is traced to its place in the source.
 */
export function settle(draft: Draft, causes: Causes, schemas: (file: string) => string): Settled {
  const drafted = draft.files();
  const files = Object.fromEntries(
    [...drafted].map(([file, content]) => [file, `${layOut({ $schema: schemas(file), ...content })}\n`]),
  );
  const errors = compile(filesFrom(files))
    .findings.filter(({ severity }) => severity === 'error')
    .map((error) => ({ ...error, trail: trailTo(error, files[error.file] ?? '', drafted.get(error.file) ?? {}) }));

  // A route that can never be taken goes without any loss.
  const deadRows = errors.flatMap(({ rule, trail: [, rows, row] }) => {
    const list: unknown = rows?.[0];
    return rule === 'unreachable-row' && Array.isArray(list) && row ? [{ list: list as Drafted[], row: row[0] }] : [];
  });
  for (const { list, row } of deadRows) {
    list.splice(0, list.length, ...list.filter((each) => each !== row));
    delete list.at(-1)?.when;
  }
  if (deadRows.length > 0) return settle(draft, causes, schemas);

  const culprits = new Map<Source, string>();
  for (const { rule, message, trail } of errors) {
    const culprit = culpritOn(trail, draft, causes);
    const reason =
      rule === 'unreachable-screen'
        ? 'No answers lead to this page.'
        : `A journey does not allow this (${rule}): ${message}`;
    if (culprit && !culprits.has(culprit)) culprits.set(culprit, reason);
  }
  const [first] = errors;
  if (first && culprits.size === 0) throw new Error(`This form cannot be made into a journey. ${first.message}`);
  return { files, culprits };
}

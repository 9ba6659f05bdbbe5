import type { Program } from '../../engine/runtime/index.ts';

/** A shorter text is cheaper to repeat than to name, once it is compressed. */
const SHORTEST_NAMED = 60;

/** A list or an object, standing for all that are like it. A member is another of these, or a plain value's JSON. */
interface Piece {
  id: number;
  isList: boolean;
  members: [key: string, value: Piece | string][];
  uses: number;
}

/** In the order in which each needs only earlier ones. The last is the program. */
function piecesOf(program: Program): Piece[] {
  const translations = Object.values(program.translations ?? {});
  const pieces = new Map<string, Piece>();

  function visit(value: unknown, path: string, siblings: Set<Piece> | undefined): Piece | string {
    if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null);
    const isList = Array.isArray(value);
    const items = isList ? new Set<Piece>() : undefined;
    const members = Object.entries(value)
      .filter(([, each]) => isList || each !== undefined)
      .map(([key, each]): Piece['members'][number] => [key, visit(each, `${path}/${key}`, items)]);
    // The runtime knows a node by its identity in two cases: to find its translation, and its position in a list.
    let likeness = JSON.stringify([
      isList,
      members.map(([key, each]) => [key, typeof each === 'string' ? each : each.id]),
      translations.map(({ texts }) => texts[path.slice(1)]),
    ]);
    let piece = pieces.get(likeness);
    while (piece && siblings?.has(piece)) piece = pieces.get((likeness += '+'));
    if (!piece) {
      pieces.set(likeness, (piece = { id: pieces.size, isList, members, uses: 0 }));
      for (const [, each] of members) if (typeof each !== 'string') each.uses += 1;
    }
    siblings?.add(piece);
    return piece;
  }

  visit(program, '', undefined);
  return [...pieces.values()];
}

/** Written plainly, this one would set the object's prototype. */
const keySource = (key: string): string => (key === '__proto__' ? '["__proto__"]' : JSON.stringify(key));

/**
 * Statements that give a module the constant `program`. A call or an action is compiled anew for each use, so most of a
 * large program is repetition; here each repeated subtree is written once, and is one object in the page.
 */
export function programSource(program: Program): string {
  const statements: string[] = [];
  const sources: string[] = [];
  for (const { id, isList, members, uses } of piecesOf(program)) {
    const written = members.map(
      ([key, each]) =>
        (isList ? '' : `${keySource(key)}:`) + (typeof each === 'string' ? each : String(sources[each.id])),
    );
    const source = isList ? `[${written.join()}]` : `{${written.join()}}`;
    const isNamed = uses > 1 && source.length >= SHORTEST_NAMED;
    if (isNamed) statements.push(`const piece${id} = ${source};`);
    sources.push(isNamed ? `piece${id}` : source);
  }
  return [...statements, `const program = ${String(sources.at(-1))};`].join('\n');
}

import { type ESTree, parseSync, Visitor } from 'vite';

/** What one file can do without. */
export interface Cuts {
  /** Imported names, and functions that it does not export. Each becomes a function that throws. */
  names: readonly string[];
  /** Picks entries of the tables that it writes out as `Object.entries({ … })`. */
  isUnusedEntry?: (key: string) => boolean;
  /** Those of its messages' languages that no one will read. */
  languages?: readonly string[];
}

interface Edit {
  start: number;
  end: number;
  text: string;
}

const keyOf = (property: ESTree.ObjectPropertyKind): string | undefined =>
  property.type === 'Property' && !property.computed && property.key.type === 'Identifier'
    ? property.key.name
    : undefined;

function withoutProperties({ properties, end }: ESTree.ObjectExpression, isUnused: (key: string) => boolean): Edit[] {
  return properties.flatMap((property, at) => {
    const key = keyOf(property);
    if (key === undefined || !isUnused(key)) return [];
    return { start: property.start, end: properties[at + 1]?.start ?? end - 1, text: '' };
  });
}

/** For each name that could be cut, the edit that frees it. The bundler then drops whatever nothing else needs. */
function renamings({ body }: ESTree.Program): Map<string, Edit> {
  const edits = new Map<string, Edit>();
  for (const node of body) {
    if (node.type === 'FunctionDeclaration' && node.id) {
      const { name, start, end } = node.id;
      edits.set(name, { start, end, text: `unused_${name}` });
    }
    for (const specifier of node.type === 'ImportDeclaration' ? node.specifiers : []) {
      if (specifier.type !== 'ImportSpecifier' || specifier.imported.type !== 'Identifier') continue;
      const { imported, local, start, end } = specifier;
      edits.set(local.name, { start, end, text: `${imported.name} as unused_${local.name}` });
    }
  }
  return edits;
}

/** A name that the file lacks is passed over, so that a stale list makes a site heavier but never breaks it. */
export function cutSource(file: string, source: string, { names, isUnusedEntry, languages = [] }: Cuts): string {
  const { program } = parseSync(file, source);
  const renamed = renamings(program);
  const cut = [...new Set(names)].filter((name) => renamed.has(name));
  const edits = cut.flatMap((name) => renamed.get(name) ?? []);
  new Visitor({
    CallExpression({ callee, arguments: [table] }) {
      const isTable = source.slice(callee.start, callee.end) === 'Object.entries' && table?.type === 'ObjectExpression';
      if (isTable && isUnusedEntry) edits.push(...withoutProperties(table, isUnusedEntry));
    },
    ObjectExpression(node) {
      const isMessage = node.properties.some((property) => keyOf(property) === 'en');
      if (isMessage) edits.push(...withoutProperties(node, (key) => languages.includes(key)));
    },
  }).visit(program);
  const edited = edits
    .sort((a, b) => b.start - a.start)
    .reduce((code, { start, end, text }) => code.slice(0, start) + text + code.slice(end), source);
  return edited + cut.map((name) => `\nfunction ${name}() { throw new Error('Left out of this site.'); }`).join('');
}

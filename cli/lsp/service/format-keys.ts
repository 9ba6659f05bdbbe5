import json from 'vscode-json-languageservice';
import type { Path } from '../../../engine/compiler/finding.ts';
import { isList, isObject, type Json, member } from '../../../engine/expression/json.ts';
import { followRef, SCHEMAS } from '../../../schemas/index.ts';
import type { Cursor } from './cursor.ts';

const SCHEMA_FOLDER = 'journey://schemas/';
/** Cannot come out of `JSON.stringify`. */
const CURSOR = '\0';

/** A key with the beginning of its value, or a value, that the format allows at the cursor. */
export interface FormatChoice {
  label: string;
  description: string;
  /** JSON, in which `$1` and `${1:default}` mark where the cursor goes. */
  snippet: string;
}

// It is given every schema, and no means to fetch another.
const service = json.getLanguageService({
  workspaceContext: { resolveRelativePath: (path, base) => new URL(path, base).href },
});
service.configure({
  schemas: Object.entries(SCHEMAS).flatMap(([file, schema]) => {
    const uri = SCHEMA_FOLDER + file;
    const definitions = Object.keys(schema.definitions ?? {}).filter((name) => /^[A-Z]/.test(name));
    return [
      // The service writes into a schema as it follows references.
      {
        uri,
        fileMatch: file.includes('/') ? [] : [`owner/${followRef(file).name}`],
        schema: structuredClone<object>(schema),
      },
      ...definitions.map((name) => ({
        uri: `${uri}.${name}`,
        fileMatch: [`owner/${name}`],
        schema: { $ref: `${uri}#/definitions/${name}` },
      })),
    ];
  }),
});

/** The service is shown only the object at the cursor, mended: a fault anywhere around it would lead it astray. */
export async function formatChoices({ content, spot, role: { owner } }: Cursor): Promise<FormatChoice[]> {
  const object = spot.path.slice(0, owner.depth).reduce(member, content);
  const marked = written(object, spot.path.slice(owner.depth), spot.isKey);
  const document = json.TextDocument.create(
    `journey://editor/owner/${owner.definition}`,
    'jsonc',
    0,
    marked.replace(CURSOR, ''),
  );
  const list = await service.doComplete(
    document,
    document.positionAt(marked.indexOf(CURSOR)),
    service.parseJSONDocument(document),
  );
  const items = (list?.items ?? []).filter(({ label }) => label !== '$schema' || member(object, label) === null);
  // Until a block has its type, there is no telling which other keys fit.
  const type = items.filter(({ label }) => label === 'type');
  return (type.length > 0 ? type : items).map(({ label, documentation = '', insertText = label }) => ({
    label: label.replace(/^"(.*)"$/, '$1'),
    description: typeof documentation === 'string' ? documentation : documentation.value,
    snippet: insertText.replace(/,$/, '') + (spot.isKey && !insertText.includes(':') ? ': $1' : ''),
  }));
}

/** JSON with a gap at the path. It leaves out `$schema`, which would win over the file's kind. */
function written(value: Json, [step, ...rest]: Path, isKey: boolean): string {
  if (step === undefined) return CURSOR;
  if (isList(value)) return `[${written(member(value, step), rest, isKey)}]`;
  const last =
    isKey && rest.length === 0 ? CURSOR : `${JSON.stringify(step)}: ${written(member(value, step), rest, isKey)}`;
  // A block may be changed to any type, whatever keys it has so far.
  const others = Object.entries(isObject(value) && (isKey || step !== 'type') ? value : {})
    .filter(([key]) => key !== step && key !== '$schema')
    .map(([key, item]) => `${JSON.stringify(key)}: ${JSON.stringify(isList(item) ? [] : item)}`);
  return `{ ${[...others, last].join(', ')} }`;
}

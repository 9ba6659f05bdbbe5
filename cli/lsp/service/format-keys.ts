import json from 'vscode-json-languageservice';
import type { Path } from '../../../engine/compiler/finding.ts';
import { isList, isObject, type Json } from '../../../engine/expression/json.ts';
import { SCHEMAS } from '../../../schemas/index.ts';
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
  schemas: Object.entries(SCHEMAS).map(([file, schema]) => ({
    uri: SCHEMA_FOLDER + file,
    fileMatch: [`files/${file}`],
    // The service writes into a schema as it follows references.
    schema: structuredClone<object>(schema),
  })),
});

export async function formatChoices({ kind, content, spot }: Cursor): Promise<FormatChoice[]> {
  // The file's own `$schema` would win over its kind.
  const own =
    isObject(content) && '$schema' in content ? { ...content, $schema: SCHEMA_FOLDER + kind.schema } : content;
  const marked = written(own, spot.path, spot.isKey);
  const document = json.TextDocument.create(
    `journey://editor/files/${kind.schema}`,
    'jsonc',
    0,
    marked.replace(CURSOR, ''),
  );
  const list = await service.doComplete(
    document,
    document.positionAt(marked.indexOf(CURSOR)),
    service.parseJSONDocument(document),
  );
  const items = list?.items ?? [];
  // Until a block has its type, there is no telling which other keys fit.
  const type = items.filter(({ label }) => label === 'type');
  return (type.length > 0 ? type : items).map(({ label, documentation = '', insertText = label }) => ({
    label: label.replace(/^"(.*)"$/, '$1'),
    description: typeof documentation === 'string' ? documentation : documentation.value,
    snippet: insertText.replace(/,$/, ''),
  }));
}

/** Sound JSON with a gap at the path, since the service loses its way in a file that lacks a quote or a bracket. */
function written(value: Json, [step, ...rest]: Path, isKey: boolean): string {
  if (step === undefined) return CURSOR;
  if (isList(value)) return `[${written(value[Number(step)] ?? null, rest, isKey)}]`;
  const { [step]: inner = null, ...others } = isObject(value) ? value : {};
  const last = isKey && rest.length === 0 ? CURSOR : `${JSON.stringify(step)}: ${written(inner, rest, isKey)}`;
  const entries = Object.entries(others).map(([key, item]) => `${JSON.stringify(key)}: ${JSON.stringify(item)}`);
  return `{ ${[...entries, last].join(', ')} }`;
}

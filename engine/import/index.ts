import type { Node } from 'jsonc-parser';
import { isList, isObject, type Json } from '../expression/json.ts';
import { Draft } from './draft.ts';
import { asTemplate } from './escape.ts';
import { convertSchema } from './json-schema/convert.ts';
import { explainKeyword, SCHEMA_CAUSES } from './json-schema/leftovers.ts';
import { inWords } from './names.ts';
import { type InputFile, readFile } from './read-file.ts';
import { settle } from './settle.ts';
import type { Note } from './source.ts';
import { convertSurvey } from './surveyjs/convert.ts';
import { explainProperty, SURVEY_CAUSES } from './surveyjs/leftovers.ts';

export { reportOf } from './report.ts';

export interface ImportRequest {
  form: InputFile;
  uiSchema?: InputFile;
  /** The journey's id, and its title if the form has none. */
  id: string;
  /** The `$schema` of a file in the new folder. */
  schemaFor: (file: string) => string;
}

export interface Imported {
  format: 'SurveyJS' | 'JSON Schema';
  /** By their paths in the folder. They lint with no error. */
  files: Record<string, string>;
  /** In the order of their places. */
  notes: Note[];
}

const EXPECTED =
  'Expected a SurveyJS definition (a JSON object with "pages" or "elements"), a JSON Schema (with "properties"), or { "schema": …, "uiSchema": … }.';
const EXPECTED_UI = 'Expected a uiSchema: a JSON object with keys such as "ui:order" and the names of the properties.';

function isSchema(value: Json | undefined): boolean {
  if (!isObject(value)) return false;
  const hasBranches = [value.allOf, value.oneOf, value.anyOf].some(isList);
  return (
    isObject(value.properties) ||
    typeof value.$ref === 'string' ||
    hasBranches ||
    (value.type === 'array' && isObject(value.items))
  );
}

function formatOf(value: Json, name: string): Imported['format'] {
  if (isObject(value) && [value.pages, value.elements, value.questions].some(isList)) return 'SurveyJS';
  if (isSchema(value) || (isObject(value) && isSchema(value.schema))) return 'JSON Schema';
  if (isObject(value) && value.format === 1 && 'start' in value)
    throw new Error(`${name} is a journey already.\n${EXPECTED}`);
  const keys = isObject(value)
    ? Object.keys(value)
        .slice(0, 5)
        .map((key) => JSON.stringify(key.slice(0, 40)))
    : [];
  const found = isObject(value)
    ? keys.length > 0
      ? `an object that begins with ${keys.join(', ')}`
      : 'an empty object'
    : isList(value)
      ? 'a list'
      : 'a single value';
  throw new Error(`${name} is not a form: it holds ${found}.\n${EXPECTED}`);
}

function inOrder(notes: readonly Note[]): Note[] {
  const distinct = new Map(notes.map((note) => [JSON.stringify(note), note]));
  return [...distinct.values()].sort(
    (a, b) => a.file.localeCompare(b.file, 'en') || a.line - b.line || a.column - b.column,
  );
}

/** Converts a form into a journey. For a file that is no form, it throws a message that says what was expected. */
export function importForm({ form, uiSchema, id, schemaFor }: ImportRequest): Imported {
  const openForm = readFile(form, EXPECTED);
  const openUi = uiSchema && readFile(uiSchema, EXPECTED_UI);
  const refused = new Map<Node, string>();
  // Each round leaves out what the last could not carry over, so that whatever relied on it is converted accordingly.
  for (;;) {
    const notes: Note[] = [];
    const root = openForm({ refused, notes });
    const ui = openUi?.({ refused, notes });
    const format = formatOf(root.peek(), form.name);
    const isSurvey = format === 'SurveyJS';
    if (ui && isSurvey)
      throw new Error(`${form.name} is a SurveyJS definition, and a uiSchema goes only with a JSON Schema.`);
    if (ui && (ui.type !== 'object' || isSchema(ui.peek())))
      throw new Error(`${uiSchema?.name ?? ''} is not a uiSchema.\n${EXPECTED_UI}`);

    const draft = new Draft();
    Object.assign(draft.journey, { format: 1, id, title: asTemplate(inWords(id)) });
    const schema = isSchema(root.peek()) ? undefined : root.get('schema');
    const asked = isSurvey
      ? convertSurvey(root, draft)
      : convertSchema(schema ?? root, ui ?? (schema && root.get('uiSchema', 'uischema')), draft);
    for (const each of [root, ui]) each?.noteLeftovers(isSurvey ? explainProperty : explainKeyword);
    if (asked === 0) {
      const reasons = inOrder(notes)
        .filter(({ kind }) => kind === 'omitted')
        .slice(0, 3)
        .map(({ file, line, column, message }) => `${file}:${line}:${column}: ${message}`);
      throw new Error([`${form.name} has no question that a journey can ask.`, ...reasons, EXPECTED].join('\n'));
    }

    const { files, culprits } = settle(draft, isSurvey ? SURVEY_CAUSES : SCHEMA_CAUSES, schemaFor);
    if (culprits.size === 0) return { format, files, notes: inOrder(notes) };
    const fresh = [...culprits].filter(([{ node }]) => !refused.has(node));
    if (fresh.length === 0)
      throw new Error(`This form cannot be made into a journey. ${[...culprits.values()].join(' ')}`);
    for (const [{ node }, reason] of fresh) refused.set(node, reason);
  }
}

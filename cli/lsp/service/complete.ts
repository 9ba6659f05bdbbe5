import type { JourneyFiles } from '../../../engine/compiler/source/index.ts';
import { splitTemplate } from '../../../engine/expression/index.ts';
import { isObject } from '../../../engine/expression/json.ts';
import { type Code, type Cursor, cursorAt } from './cursor.ts';
import { candidatesAt } from './expression/candidates.ts';
import { formatChoices } from './format-keys.ts';
import type { Spot } from './json/draft.ts';
import { contentOf, type Range } from './json/tokens.ts';
import { columnsOf, holderOf, referenceAt } from './references.ts';
import { holdsExpression } from './role.ts';
import type { Subject } from './subjects.ts';

/** `text` replaces the range, which holds the cursor and lies on one line. */
export interface Completion extends Range, Pick<Subject, 'kind' | 'detail' | 'notes'> {
  label: string;
  text: string;
  /** The same, with `$1` or `${1:default}` where the cursor belongs, if that is not at its end. */
  snippet?: string;
  /** What the text already in the range should be matched against. */
  filter: string;
}

/** What may be written at an offset, the likeliest first. It is not filtered by what has been typed there. */
export async function complete(files: JourneyFiles, file: string, offset: number): Promise<Completion[]> {
  const cursor = cursorAt(files, file, offset);
  if (!cursor) return [];
  const { code, spot } = cursor;
  if (spot.token.kind !== 'word' && offset === spot.token.start) return [];
  const all = code ? inCode(cursor, code) : [...references(cursor), ...(await fromFormat(cursor))];
  const labels = new Set<string>();
  return all.filter(
    ({ label, start, end }) => start <= offset && offset <= end && !labels.has(label) && labels.add(label),
  );
}

const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);
const inSnippet = (text: string): string => text.replace(/[\\$}]/g, '\\$&');

/** A translation's holes are those of its key. */
function holesOfOriginal({ spot }: Cursor, { source, inFile }: Code): Completion[] {
  const range = inFile({ start: 0, end: source.length });
  return splitTemplate(String(spot.path[1])).pieces.flatMap((piece) => {
    if (!('source' in piece)) return [];
    const label = piece.source.trim();
    return [
      { ...range, label, kind: 'name', detail: 'in the original', notes: [], text: inJson(label), filter: label },
    ];
  });
}

function inCode(cursor: Cursor, code: Code): Completion[] {
  if (cursor.path[0] === 'translations') return holesOfOriginal(cursor, code);
  const { source, at, inFile } = code;
  if (cursor.isScenario && !holdsExpression(cursor.role)) {
    const range = inFile({ start: source.slice(0, at).search(/\S*$/), end: at + source.slice(at).search(/\W|$/) });
    const labels = columnsOf(cursor).map((column) => `example.${column}`);
    return labels.map((label) => ({
      ...range,
      label,
      kind: 'name',
      detail: 'a column of "examples"',
      notes: [],
      text: inJson(label),
      filter: label,
    }));
  }
  const scope = cursor.findScope();
  if (!scope) return [];
  const { word, candidates } = candidatesAt(source, at, scope);
  const isCalled = source.charAt(word.end) === '(';
  return candidates.map(({ subject: { name, kind, detail, notes }, text, ...range }) => ({
    ...inFile(range),
    label: name,
    kind,
    detail,
    notes,
    text: inJson(text),
    ...(kind === 'function' && !isCalled && { snippet: `${name}($1)` }),
    filter: range.start < word.start || word.kind === 'text' ? inJson(source.charAt(range.start)) + name : name,
  }));
}

function references(cursor: Cursor): Completion[] {
  const { spot } = cursor;
  const reference = referenceAt(cursor);
  const scope = reference && cursor.findScope();
  const siblings = spot.isKey ? holderOf(cursor, 1) : null;
  const isTaken = (name: string): boolean =>
    isObject(siblings) && Object.hasOwn(siblings, name) && name !== contentOf(spot.token);
  return (scope ? reference.choices(scope, cursor) : [])
    .filter(({ name }) => !isTaken(name))
    .flatMap(({ name, kind, detail, notes }) =>
      placed(spot, inSnippet(JSON.stringify(name)) + (spot.isKey ? ': $1' : ''), { label: name, kind, detail, notes }),
    );
}

async function fromFormat(cursor: Cursor): Promise<Completion[]> {
  const kind = cursor.spot.isKey ? 'key' : 'value';
  return (await formatChoices(cursor)).flatMap(({ label, description, snippet }) =>
    placed(cursor.spot, snippet, { label, kind, detail: '', notes: description === '' ? [] : [description] }),
  );
}

/** Fits JSON to the quotes, colon and comma that are already there. Nothing, if it is not a text and quotes are. */
function placed(
  { token, isKey, hasValue, lacksComma }: Spot,
  json: string,
  about: Pick<Completion, 'label' | 'kind' | 'detail' | 'notes'>,
): Completion[] {
  const isQuoted = token.kind !== 'word';
  const keepsClosingQuote = token.kind === 'text' && (hasValue || !isKey);
  if (isQuoted && !json.startsWith('"')) return [];
  const whole = isKey && hasValue ? json.replace(/(?<="): [^]*/, '') : json;
  const snippet =
    whole.slice(isQuoted ? 1 : 0, keepsClosingQuote ? -1 : undefined) + (lacksComma && !keepsClosingQuote ? ',' : '');
  const text = snippet.replace(/\\(.)|\$\{\d+(?::((?:\\.|[^}])*))?\}|\$\d+/g, '$1$2');
  const range = { start: token.start + Number(isQuoted), end: token.end - Number(keepsClosingQuote) };
  return [{ ...about, ...range, text, ...(inSnippet(text) !== snippet && { snippet }), filter: about.label }];
}

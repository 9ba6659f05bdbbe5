import type { JourneyFiles } from '../../../engine/compiler/source/index.ts';
import { type Cursor, cursorAt } from './cursor.ts';
import { candidatesAt } from './expression/candidates.ts';
import { subjectOf } from './expression/meaning.ts';
import { quoted } from './expression/members.ts';
import { fieldNamed } from './ids.ts';
import { contentOf, type Range } from './json/tokens.ts';
import { type Location, locationOf } from './layout.ts';
import { referenceAt } from './references.ts';
import type { Subject } from './subjects.ts';

export interface Hover extends Range {
  /** One line: the name and its type. */
  heading: string;
  /** Paragraphs of plain text, never markup. */
  notes: string[];
}

export function hover(files: JourneyFiles, file: string, offset: number): Hover | undefined {
  const cursor = cursorAt(files, file, offset);
  if (!cursor) return undefined;
  const found = mentionAt(cursor) ?? declarationAt(cursor) ?? formatKeyAt(cursor);
  if (!found) return undefined;
  const { subject, start, end } = found;
  const heading =
    subject.kind === 'function' ? subject.detail : [subject.name, subject.detail].filter(Boolean).join(': ');
  return { start, end, heading, notes: subject.notes };
}

/** Where the thing named at an offset is written. An answer has several places if several fields share its name. */
export function definitions(files: JourneyFiles, file: string, offset: number): Location[] {
  const cursor = cursorAt(files, file, offset);
  const places = (cursor && mentionAt(cursor))?.subject.places ?? [];
  const distinct = new Map(places.map((place) => [JSON.stringify(place), place]));
  return Array.from(distinct.values(), ({ path, document }) => locationOf(files, path, document));
}

interface Mention extends Range {
  subject: Subject;
}

function over({ spot: { token } }: Cursor, subject: Subject | undefined): Mention | undefined {
  return subject && { subject, start: token.start, end: token.end };
}

function mentionAt(cursor: Cursor): Mention | undefined {
  const { code, spot } = cursor;
  const reference = referenceAt(cursor);
  const scope = (code ?? reference) && cursor.findScope();
  if (!scope) return undefined;
  if (code) {
    const { word, candidates } = candidatesAt(code.source, code.at, scope);
    const found = candidates.find(
      ({ subject, text }) => text === word.text || JSON.stringify(subject.name) === word.text,
    );
    return found && { subject: found.subject, ...code.inFile(word) };
  }
  const name = contentOf(spot.token);
  const [subject] =
    reference?.find?.(name, scope) ?? reference?.choices(scope, cursor).filter((each) => each.name === name) ?? [];
  return over(cursor, subject);
}

/** A field's own `name`, or the id of a value, variable or call, shows the type that was worked out for it. */
function declarationAt(cursor: Cursor): Mention | undefined {
  const { role, spot, path } = cursor;
  const name = contentOf(spot.token);
  const isFieldName = role.key === 'name' && role.rest.length === 0 && !spot.isKey;
  const isId = spot.isKey && path.length === 2 && ['values', 'vars', 'calls'].includes(role.key);
  const scope = isFieldName || isId ? cursor.findScope() : undefined;
  if (!scope) return undefined;
  const root = role.key === 'calls' ? 'results' : role.key;
  return over(
    cursor,
    (isId ? subjectOf(`${root}.${name}`, `${root}[${quoted(name)}]`, scope) : fieldNamed(name, scope))[0],
  );
}

/** A block's `type` has a description for each of its values. */
function formatKeyAt(cursor: Cursor): Mention | undefined {
  const { role, spot } = cursor;
  if (role.rest.length > 0 || role.description === '' || !(spot.isKey || role.key === 'type')) return undefined;
  return over(cursor, { name: contentOf(spot.token), kind: 'key', detail: '', notes: [role.description], places: [] });
}

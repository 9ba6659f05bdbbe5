import type { Note, NoteKind } from './source.ts';

const HEADINGS: [NoteKind, string][] = [
  ['omitted', 'Left out'],
  ['changed', 'Carried over with a difference'],
  ['look', 'Left out, and only a matter of looks'],
];

/** Text from the source cannot start a line of its own, or steer a terminal. */
const printable = (text: string): string => text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, ' ');

/** Plain text, for the terminal and for a file. Places that share a remark are listed under it. */
export function reportOf(notes: readonly Note[]): string {
  const sections = HEADINGS.flatMap(([kind, heading]) => {
    const ofKind = notes.filter((note) => note.kind === kind);
    const places = new Map<string, string[]>();
    for (const { file, line, column, path, message } of ofKind) {
      const list = places.get(message) ?? [];
      places.set(message, list);
      list.push(`    ${printable(`${file}:${line}:${column}  ${path}`).trimEnd()}\n`);
    }
    const entries = [...places].map(([message, list]) => `  ${printable(message)}\n${list.join('')}`);
    return ofKind.length === 0 ? [] : `${heading} (${ofKind.length})\n\n${entries.join('')}`;
  });
  return sections.length === 0 ? 'Everything was carried over.\n' : sections.join('\n');
}

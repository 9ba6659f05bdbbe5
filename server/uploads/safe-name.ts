import type { StoredFile } from '../../engine/runtime/fields/file-rules.ts';

/** At four bytes each, this leaves room for a prefix within a file system's 255. */
const MAX_CHARACTERS = 56;
const MAX_SHOWN_CHARACTERS = 255;

/** A name that stays in its folder on any system, and still ends as the visitor's did. */
function safeName(name: string): string {
  const plain = name
    .normalize('NFC')
    .replace(/[^\p{L}\p{M}\p{N}._-]+/gu, '_')
    .replace(/\.+$/, '_');
  return Array.from(plain).slice(-MAX_CHARACTERS).join('');
}

/** Where an export puts a file. The start of its id keeps it apart from a namesake, and from a device's name. */
export function exportedPath(reference: string, { id, name }: Pick<StoredFile, 'id' | 'name'>): string {
  return `${reference}/${id.slice(0, 8)}-${safeName(name)}`;
}

/** A name as it is stored and shown: without folders, and without characters that hide or reorder others. */
export function shownName(sent: string): string {
  const name = sent.slice(Math.max(sent.lastIndexOf('/'), sent.lastIndexOf('\\')) + 1);
  const visible = name.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, '');
  return Array.from(visible).slice(-MAX_SHOWN_CHARACTERS).join('') || 'file';
}

import type { JsonObject } from '../../expression/json.ts';
import type { FileField } from '../program/blocks.ts';

/** The larger of the two megabytes in use, so that a file which any system shows as within a limit is. */
export const BYTES_IN_MB = 1024 * 1024;

/** What the server answers to an upload, and each item of a file field's answer. `size` is in bytes. */
export interface StoredFile extends JsonObject {
  id: string;
  name: string;
  size: number;
  type: string;
}

export function isAccepted({ accept }: Pick<FileField, 'accept'>, name: string): boolean {
  return !accept || accept.some((ending) => name.toLowerCase().endsWith(ending));
}

/** Why a field cannot take a file, if it cannot. */
export function fileFault(
  field: Pick<FileField, 'accept' | 'maxBytes'>,
  { name, size }: { name: string; size: number },
): 'type' | 'size' | 'empty' | undefined {
  if (!isAccepted(field, name)) return 'type';
  if (size > field.maxBytes) return 'size';
  return size === 0 ? 'empty' : undefined;
}

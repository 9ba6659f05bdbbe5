import { isList, isObject, type Json, type JsonObject } from '../../expression/json.ts';
import type { FieldPlace } from '../model/places.ts';
import { entryOf } from '../model/shown.ts';
import type { World } from '../model/world.ts';
import type { StoredFile } from './file-rules.ts';

/** Why a file was not stored. After the last three it is worth sending again. */
const FAULTS = [
  'type',
  'size',
  'empty',
  'count',
  'bulk',
  'content',
  'interrupted',
  'network',
  'busy',
  'server',
] as const;

export type UploadFault = (typeof FAULTS)[number];

/** An item of a file field's entry. Only those that are stored are part of the answer. Saved visits hold these. */
export type Attachment = JsonObject & { ref: string; name: string; size: number } & (
    | { status: 'stored'; id: string; type: string }
    /** `page` is the page load that holds the file's bytes. */
    | { status: 'sending'; page: string }
    | { status: 'failed'; page: string; fault: UploadFault }
  );

const isText = (value: Json | undefined): value is string => typeof value === 'string' && value !== '';

export function storedFileIn(item: Json | undefined): StoredFile | undefined {
  if (!isObject(item)) return undefined;
  const { id, name, size, type } = item;
  const isSize = typeof size === 'number' && Number.isSafeInteger(size) && size >= 0;
  return isText(id) && isText(name) && isSize && typeof type === 'string' ? { id, name, size, type } : undefined;
}

/** A file that an entry holds twice counts once. */
export function readFiles(raw: Json): StoredFile[] {
  const files = (isList(raw) ? raw : []).flatMap((item) => storedFileIn(item) ?? []);
  return [...new Map(files.map((file) => [file.id, file])).values()];
}

export const canRetry = (fault: UploadFault): boolean => ['network', 'busy', 'server'].includes(fault);

function attachmentIn(item: Json, pageId: string): Attachment | undefined {
  if (!isObject(item)) return undefined;
  const { ref, name, size } = item;
  const stored = storedFileIn(item);
  if (stored) return { ...stored, ref: isText(ref) ? ref : stored.id, status: 'stored' };
  if (!isText(ref) || typeof name !== 'string' || typeof size !== 'number') return undefined;
  const file = { ref, name, size, page: pageId };
  const fault = FAULTS.find((each) => each === item.fault);
  // The bytes went with the page that held them.
  if (item.page !== pageId && (!fault || canRetry(fault))) return { ...file, status: 'failed', fault: 'interrupted' };
  return fault ? { ...file, status: 'failed', fault } : { ...file, status: 'sending' };
}

export function attachmentsOf(world: World, place: FieldPlace): Attachment[] {
  const raw = entryOf(world, place)?.raw;
  return (isList(raw) ? raw : []).flatMap((item) => attachmentIn(item, world.store.fact('pageId')) ?? []);
}

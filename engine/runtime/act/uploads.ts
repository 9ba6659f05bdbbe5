import { fileFault } from '../fields/file-rules.ts';
import { type Attachment, attachmentsOf, canRetry, storedFileIn, type UploadFault } from '../fields/files.ts';
import type { ChosenFile, UploadEvent } from '../fields/upload-events.ts';
import { type FieldPlace, isPlaceOf } from '../model/places.ts';
import type { World } from '../model/world.ts';
import type { FileField } from '../program/blocks.ts';
import { writeEntry } from './assign.ts';
import { edit } from './edits.ts';

type FilePlace = FieldPlace<FileField>;

const FAULT_BY_STATUS: Readonly<Record<number, UploadFault>> = {
  0: 'network',
  413: 'bulk',
  415: 'content',
  429: 'busy',
};

/** Choosing files again clears away those that can never be sent, and an earlier failure of the same file. */
function isOutdated(file: Attachment, chosen: readonly ChosenFile[]): boolean {
  if (file.status !== 'failed') return false;
  return !canRetry(file.fault) || chosen.some(({ name, size }) => name === file.name && size === file.size);
}

export function attach(world: World, place: FilePlace, chosen: readonly ChosenFile[]): void {
  const { block } = place;
  const page = world.store.state.pageId;
  const before = attachmentsOf(world, place);
  const isReplacement = block.max === 1 && chosen.some((file) => !fileFault(block, file));
  const isRetry = before.some(({ ref }) => ref === chosen[0]?.ref);
  // A stored file stays until the one that replaces it has arrived.
  const files = isRetry
    ? before
    : before.filter((file) => (isReplacement ? file.status === 'stored' : !isOutdated(file, chosen)));
  for (const { ref, name, size } of chosen) {
    const taken = files.filter(({ status }) => status === 'sending' || (status === 'stored' && !isReplacement)).length;
    const fault = fileFault(block, { name, size }) ?? (taken < block.max ? undefined : 'count');
    const file = { ref, name, size, page };
    const position = files.findIndex((each) => each.ref === ref);
    files[position < 0 ? files.length : position] = fault
      ? { ...file, status: 'failed', fault }
      : { ...file, status: 'sending' };
  }
  // What the last submit found no longer holds, and a running upload is no error until the next one.
  world.store.setRow('flagged', place.key, undefined);
  edit(world, place, { raw: files });
}

export function detach(world: World, place: FilePlace, ref: string): void {
  edit(world, place, { raw: attachmentsOf(world, place).filter((file) => file.ref !== ref) });
}

/** The visitor may be on another screen by now. */
export function finishUpload(world: World, { key, ref, status, body }: UploadEvent & { type: 'uploaded' }): void {
  const place = world.places.fieldAt(key);
  if (!place || !isPlaceOf(place, 'file')) return;
  const files = attachmentsOf(world, place);
  const sent = files.find((file) => file.ref === ref);
  if (sent?.status !== 'sending') return;
  const stored = status >= 200 && status < 300 ? storedFileIn(body) : undefined;
  const withOutcome = (outcome: Attachment): Attachment[] => files.map((file) => (file === sent ? outcome : file));
  if (!stored) {
    const fault = FAULT_BY_STATUS[status] ?? 'server';
    return writeEntry(world, place, { raw: withOutcome({ ...sent, status: 'failed', fault }) });
  }
  const isReplaced = (file: Attachment): boolean =>
    file.status === 'stored' && file.ref !== ref && (place.block.max === 1 || file.id === stored.id);
  // This is what a failed `onChange` goes back to.
  writeEntry(world, place, { raw: files.filter((file) => file !== sent) });
  edit(world, place, { raw: withOutcome({ ...stored, ref, status: 'stored' }).filter((file) => !isReplaced(file)) });
}

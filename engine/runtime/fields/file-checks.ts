import { formatNumber } from '../../expression/evaluate/locale.ts';
import { round } from '../../expression/evaluate/numbers.ts';
import type { Json } from '../../expression/json.ts';
import { FILE_WORDS } from '../language/words/files.ts';
import type { FieldPlace } from '../model/places.ts';
import { localeOf } from '../model/reading.ts';
import { wordsOf } from '../model/wording.ts';
import type { World } from '../model/world.ts';
import type { FileField } from '../program/blocks.ts';
import type { Failure } from './checks.ts';
import { BYTES_IN_MB, fileFault } from './file-rules.ts';
import { attachmentsOf, readFiles, type UploadFault } from './files.ts';

const BYTES_IN_KB = 1024;

export function sizeText(world: World, bytes: number): string {
  const [amount, unit] =
    bytes < BYTES_IN_MB ? [Math.ceil(bytes / BYTES_IN_KB), 'KB'] : [round(bytes / BYTES_IN_MB, 2), 'MB'];
  return `${formatNumber(amount, localeOf(world)) ?? ''} ${unit}`;
}

/** As in "PDF, JPG or PNG". */
export function typesText(world: World, { accept = [] }: FileField): string {
  const types = accept.map((ending) => ending.slice(1).toUpperCase());
  const last = types.pop() ?? '';
  return types.length === 0 ? last : wordsOf(world, FILE_WORDS).limits.either(types.join(', '), last);
}

export function uploadMessage(world: World, field: FileField, name: string, fault: UploadFault): string {
  const files = wordsOf(world, FILE_WORDS);
  if (fault === 'type') return files.wrongType(name, typesText(world, field));
  if (fault === 'size') return files.tooLarge(name, sizeText(world, field.maxBytes));
  return fault === 'count' ? files.noRoom(name, field.max) : files.failures[fault](name);
}

/** A file that is not stored holds up even an optional field, so that none is left behind unnoticed. */
export function uploadFailure(world: World, place: FieldPlace<FileField>): Failure | undefined {
  const attachments = attachmentsOf(world, place);
  const failed = attachments.find((file) => file.status === 'failed');
  if (failed) return { wording: () => uploadMessage(world, place.block, failed.name, failed.fault) };
  const sending = attachments.find((file) => file.status === 'sending');
  return sending && { wording: () => wordsOf(world, FILE_WORDS).stillSending(sending.name) };
}

/** A stored file may break limits that were tightened since, or be a claim made to the server. */
export function storedFailure(world: World, field: FileField, value: Json): Failure | undefined {
  const files = readFiles(value);
  const { min, max } = field;
  if (files.length < min) return { check: 'min', wording: (label) => wordsOf(world, FILE_WORDS).tooFew(label, min) };
  if (files.length > max) return { check: 'max', wording: (label) => wordsOf(world, FILE_WORDS).tooMany(label, max) };
  for (const file of files) {
    const fault = fileFault(field, file);
    if (fault) return { wording: () => uploadMessage(world, field, file.name, fault) };
  }
  return undefined;
}

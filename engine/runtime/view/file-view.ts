import { sizeText, typesText, uploadMessage } from '../fields/file-checks.ts';
import { attachmentsOf, canRetry } from '../fields/files.ts';
import { FILE_WORDS } from '../language/words/files.ts';
import type { FieldPlace } from '../model/places.ts';
import { wordsOf } from '../model/wording.ts';
import type { World } from '../model/world.ts';
import type { FileField } from '../program/blocks.ts';
import type { FilesView } from './field-types.ts';

export function filesView(world: World, place: FieldPlace<FileField>): FilesView {
  const { block } = place;
  const { id, accept = [], min, max, maxBytes } = block;
  const { limits } = wordsOf(world, FILE_WORDS);
  const sentences = [
    accept.length > 0 && limits.types(typesText(world, block)),
    limits.size(sizeText(world, maxBytes), max),
    min > 1 && limits.least(min),
  ];
  return {
    type: 'file',
    id,
    accept,
    isMultiple: max > 1,
    limits: sentences.filter(Boolean).join(' '),
    files: attachmentsOf(world, place).map((file) => ({
      ref: file.ref,
      name: file.name,
      size: file.size,
      sizeText: sizeText(world, file.size),
      status: file.status,
      error: file.status === 'failed' ? uploadMessage(world, block, file.name, file.fault) : null,
      canRetry: file.status === 'failed' && canRetry(file.fault),
    })),
  };
}

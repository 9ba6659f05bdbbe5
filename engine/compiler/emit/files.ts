import type * as Format from '../../../schemas/types.ts';
import { BYTES_IN_MB } from '../../runtime/fields/file-rules.ts';
import type { FileField } from '../../runtime/program/blocks.ts';

const DEFAULT_MAX_SIZE_MB = 10;

/** Cameras and scanners write either ending, and visitors have no say in it. */
const TWINS = [
  ['.jpg', '.jpeg'],
  ['.tif', '.tiff'],
];

export function fileLimitsOf(source: Format.FileField): Pick<FileField, 'accept' | 'maxBytes' | 'min' | 'max'> {
  const { accept, maxSizeMb = DEFAULT_MAX_SIZE_MB, min = 1, max = 1 } = source;
  const endings = accept
    ?.map((written) => written.toLowerCase().replace(/^\.?/, '.'))
    .flatMap((ending) => TWINS.find((twins) => twins.includes(ending)) ?? ending);
  return { ...(endings && { accept: [...new Set(endings)] }), maxBytes: Math.round(maxSizeMb * BYTES_IN_MB), min, max };
}

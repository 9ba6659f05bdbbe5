import type { Json } from '../../expression/json.ts';
import { readFiles } from '../../runtime/fields/files.ts';
import { standInFile } from '../../runtime/fields/stand-in-file.ts';
import type { FileField } from '../../runtime/program/blocks.ts';

const SMALL = 1000;

/** The fewest files, one more and the most, then the fewest of each other type and of the largest size. */
export function fileSamples({ accept = ['.pdf'], maxBytes, min, max }: FileField): Json[] {
  const [usual = '', ...others] = accept;
  const files = (count: number, ending = usual, size = Math.min(SMALL, maxBytes)): Json =>
    Array.from({ length: count }, (_, index) => standInFile({ name: `file-${index + 1}${ending}`, size }));
  const counts = new Set([min, Math.min(min + 1, max), max]);
  return [
    ...Array.from(counts, (count) => files(count)),
    ...others.map((ending) => files(min, ending)),
    files(min, usual, maxBytes),
  ];
}

/** As a scenario gives them. */
export const writtenFiles = (value: Json): Json => readFiles(value).map(({ name, size }) => ({ name, size }));

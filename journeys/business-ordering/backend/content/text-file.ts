import { readDataFile } from '../data/data-file.ts';

/** Reads a flat JSON object whose values are all text. */
export async function readTexts(file: string, name: string, required: string[] = []): Promise<Map<string, string>> {
  const texts = await readDataFile<Record<string, string>>(file, {
    name,
    schema: { type: 'object', required, additionalProperties: { type: 'string' } },
    check: () => [],
  });
  return new Map(Object.entries(texts));
}

import { checkCatalogue } from './catalogue-checks.ts';
import type { Catalogue } from './catalogue-types.ts';
import schema from './catalogue.schema.json' with { type: 'json' };
import { readDataFile } from './data-file.ts';

export type * from './catalogue-types.ts';

export function readCatalogue(file: string): Promise<Catalogue> {
  return readDataFile<Catalogue>(file, { name: 'catalogue', schema, check: checkCatalogue });
}

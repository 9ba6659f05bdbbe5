// Writes docs/reference.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { REFERENCE, referencePages } from './reference/pages.ts';

await mkdir(REFERENCE, { recursive: true });
for (const [name, text] of await referencePages()) await writeFile(join(REFERENCE, name), text);

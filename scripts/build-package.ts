// Writes lib/, which is what an installed package runs. A checkout runs only `lint` from it, while it is up to date.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { buildDeclarations } from './package/declarations.ts';
import { LIB, ROOT } from './package/layout.ts';
import { buildScripts } from './package/scripts.ts';
import { buildTheme } from './package/theme.ts';

await rm(join(ROOT, LIB, 'types'), { recursive: true, force: true });
await Promise.all([buildScripts(), buildTheme()]);
buildDeclarations();

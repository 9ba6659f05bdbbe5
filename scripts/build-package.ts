// Writes lib/, which is what an installed package runs. A checkout runs only `lint` from it, while it is up to date.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { LINT_BYTECODE, LINT_SCRIPT } from '../bin/load-lint.js';
import { buildDeclarations } from './package/declarations.ts';
import { LIB, ROOT } from './package/layout.ts';
import { bundleLint, bytecodeOf } from './package/lint-script.ts';
import { bundleEntries } from './package/scripts.ts';
import { buildTheme } from './package/theme.ts';
import { updateScripts, writeWhole } from './package/update-scripts.ts';

await rm(join(ROOT, LIB, 'types'), { recursive: true, force: true });
const [scripts, lint] = await Promise.all([bundleEntries(), bundleLint(), buildTheme()]);
updateScripts(ROOT, scripts.set(LINT_SCRIPT, lint.code), lint.stamps);
writeWhole(join(ROOT, LIB, LINT_BYTECODE), bytecodeOf(lint.code));
buildDeclarations();

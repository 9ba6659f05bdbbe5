import { fileURLToPath } from 'node:url';
import { validatorsModule } from '../../../engine/compiler/index.ts';
import type { Program } from '../../../engine/runtime/index.ts';
import { functionsImport, loadFunctions } from '../../custom-functions.ts';
import { contentsByName, productionBuild } from '../../site/production-build.ts';
import { OWN } from '../addresses.ts';

const CODE = 'journey:code';

export type BundleName = 'page' | 'preview';

/** Builds the workbench's page or its preview in memory, as `main.js`, `main.css` and what those load. */
export async function bundleOf(name: BundleName): Promise<Map<string, string | Uint8Array>> {
  const entry = new URL(`../${name}/main.tsx`, import.meta.url);
  const output = await productionBuild({
    root: fileURLToPath(new URL('.', entry)),
    base: `${OWN}/${name}/`,
    build: {
      minify: false,
      cssCodeSplit: false,
      rolldownOptions: {
        input: { main: fileURLToPath(entry) },
        output: {
          entryFileNames: 'main.js',
          chunkFileNames: '[name]-[hash].js',
          assetFileNames: ({ names }) => (names.some((each) => each.endsWith('.css')) ? 'main.css' : '[name][extname]'),
        },
      },
    },
  });
  return contentsByName(output);
}

/** A module that exports a journey's `validator` and, if it has any, its own `functions`. */
export async function codeOf(program: Program, journeyDir: string): Promise<string> {
  const validators = validatorsModule(program);
  if (!program.functions) return validators;
  // For its error, which is plainer than the bundler's.
  loadFunctions(program, journeyDir);
  const source = `${validators}\n${functionsImport(program, journeyDir)}\nexport { functions };`;
  const output = await productionBuild({
    root: journeyDir,
    plugins: [
      {
        name: 'journey-code',
        resolveId: (id) => (id === CODE ? `\0${id}` : null),
        load: (id) => (id === `\0${CODE}` ? source : null),
      },
    ],
    build: {
      rolldownOptions: { input: CODE, preserveEntrySignatures: 'strict', output: { codeSplitting: false } },
    },
  });
  return output.flatMap((file) => (file.type === 'chunk' ? file.code : [])).join('');
}

// @ts-check
// npm runs this after installing a checkout, and before packing one. Plain JavaScript, as the tools may be missing.
import { existsSync } from 'node:fs';

const hasTools = existsSync(new URL('../node_modules/typescript', import.meta.url));

if (hasTools) {
  (await import('tsx/esm/api')).register();
  await import('./build-package.ts');
} else if (!['ci', 'install'].includes(process.env.npm_command ?? '')) {
  // An install that omits the development packages is of a checkout, which runs without lib/.
  console.error('The package cannot be built without its development packages. Run "npm ci" first.');
  process.exit(2);
}

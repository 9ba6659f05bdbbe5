import { fileURLToPath } from 'node:url';
import type { Backend } from 'journey-engine/server';
import { createProvider } from './provider.ts';

const backend: Backend = createProvider({
  catalogueFile: fileURLToPath(new URL('catalogue.jsonc', import.meta.url)),
  addressFile: fileURLToPath(new URL('sample-addresses.jsonc', import.meta.url)),
});

export default backend;

import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');
export const LIB = 'lib';

/** The source of each script that package.json exports, by its name in lib/. */
export const EXPORTS = {
  index: 'embed/headless/index.ts',
  react: 'embed/react/index.ts',
  server: 'server/index.ts',
  vite: 'embed/vite/index.ts',
};

import { fileURLToPath } from 'node:url';

const here = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

/** What an analyst edits. The provider reads them as it starts. */
export const FILES = {
  catalogueFile: here('catalogue.jsonc'),
  addressFile: here('sample-addresses.jsonc'),
  fallbackFile: here('fallback-messages.jsonc'),
  translationFolder: here('translations'),
};

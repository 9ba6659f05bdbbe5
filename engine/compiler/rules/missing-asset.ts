import { suggest } from '../../expression/index.ts';
import type { Rule } from './rule.ts';

const ASSET = /^(?:\.\/)?(assets(?:\/[^/?#]+)*)\/([^/?#]+)(?:[?#]|$)/;

export const missingAsset: Rule = {
  id: 'missing-asset',
  description: 'An address names a file in `assets/` that is not there.',
  severity: 'warning',
  check({ urls, files }, report) {
    if (!files) return;
    for (const { url, at } of urls) {
      const [written] = url;
      const [, folder, name] = (typeof written === 'string' && url.length === 1 && ASSET.exec(decoded(written))) || [];
      if (folder === undefined || name === undefined) continue;
      // Going by the listing keeps a file system that ignores case from finding what a server would not.
      const names = files.list(folder);
      if (names.includes(name)) continue;
      const beside = names.map((each) => `${folder}/${each}`);
      const fix = suggest(`${folder}/${name}`, beside) || ' Add it, or correct the address.';
      report(at, `There is no file "${folder}/${name}".${fix}`);
    }
  },
};

function decoded(url: string): string {
  try {
    return decodeURI(url);
  } catch {
    return url;
  }
}

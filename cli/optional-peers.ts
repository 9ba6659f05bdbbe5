import { createRequire } from 'node:module';
import manifest from '../package.json' with { type: 'json' };

type Peer = keyof typeof manifest.peerDependencies;

/** Throws, with the line that installs the missing ones, unless these packages can be loaded from the file `from`. */
export function requirePeers(need: string, names: readonly Peer[], from: string = import.meta.url): void {
  const { resolve } = createRequire(from);
  const missing = names.filter((name) => {
    try {
      resolve(`${name}/package.json`);
      return false;
    } catch {
      return true;
    }
  });
  if (missing.length === 0) return;
  const wanted = missing.map((name) => `${name}@${parseInt(manifest.peerDependencies[name].slice(1))}`);
  throw new Error(`${need} Install what is missing with:\n\n  npm install --save-dev ${wanted.join(' ')}\n`);
}

// @ts-check
// Installs the locked packages if any is missing or at another version. Plain JavaScript, since nothing is installed yet.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  const path = join(root, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

const installed = packagesIn('node_modules/.package-lock.json');
const isLacking = Object.entries(packagesIn('package-lock.json')).some(
  ([path, wanted]) => path !== '' && !wanted.optional && installed[path]?.version !== wanted.version,
);

if (isLacking) {
  console.error('Installing packages…');
  // npm reports to standard error, which leaves standard output to the command that follows.
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund', {
    cwd: root,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) {
    console.error('The packages could not be installed. Run "npm ci" to see why.');
    process.exit(2);
  }
}

// npm run bench -- [--json] [MEASURE…]
import { execSync } from 'node:child_process';
import type { Measure } from './support/figures.ts';
import { reportOf, tableOf } from './support/report.ts';

/** Each is loaded only when it runs, by when the peers have been installed. */
const MEASURES: Record<string, () => Promise<Measure>> = {
  keys: async () => (await import('./measures/keys.ts')).keys,
  change: async () => (await import('./measures/headless.ts')).change,
  start: async () => (await import('./measures/headless.ts')).starting,
  size: async () => (await import('./measures/size.ts')).size,
  'first-screen': async () => (await import('./measures/first-screen.ts')).firstScreen,
  lint: async () => (await import('./measures/lint.ts')).lint,
  submissions: async () => (await import('./measures/submissions.ts')).submissions,
};

const args = process.argv.slice(2);
const names = args.filter((arg) => arg !== '--json');
const unknown = names.find((name) => !Object.hasOwn(MEASURES, name));
if (unknown !== undefined) {
  const fault = unknown.startsWith('-') ? `option "${unknown}". The only one is --json` : `measure "${unknown}"`;
  console.error(`There is no ${fault}. The measures are ${Object.keys(MEASURES).join(', ')}.`);
  process.exit(2);
}

execSync('npm ls --silent || npm ci --no-audit --no-fund', {
  cwd: import.meta.dirname,
  stdio: ['ignore', 'ignore', 'inherit'],
});

const figures = [];
for (const name of names.length > 0 ? names : Object.keys(MEASURES)) {
  console.error(`Measuring ${name}…`);
  const measure = await MEASURES[name]();
  figures.push(...(await measure()));
}
const report = reportOf(figures);
console.log(args.includes('--json') ? JSON.stringify(report, null, 2) : tableOf(report));

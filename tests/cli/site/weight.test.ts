import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { bundle } from '../../../cli/site/bundle.ts';
import { compileFolder } from '../../e2e/support/sites.ts';
import { compiled, oneScreen, text } from '../../engine/harness.ts';

async function gzippedBytes(program) {
  const { files, script } = await bundle(program, '.');
  return gzipSync(files.get(script), { level: 9 }).length;
}

it('a journey of three fields starts with under 129 kB of gzipped script', async () => {
  const { program } = compiled(oneScreen(['a', 'b', 'c'].map((name) => text(name)))).journey;
  expect(await gzippedBytes(program)).toBeLessThan(129_000);
});

it('the shop starts with under 250 kB', async () => {
  const { program } = compileFolder(join(import.meta.dirname, '../../../journeys/business-ordering'));
  expect(await gzippedBytes(program)).toBeLessThan(250_000);
});

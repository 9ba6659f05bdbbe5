import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { bundle } from '../../../cli/site/bundle.ts';
import { compiled, oneScreen, text } from '../../engine/harness.ts';

const MOST_BYTES = 150_000;

it('a journey of three fields starts with under 150 kB of gzipped script', async () => {
  const { program } = compiled(oneScreen(['a', 'b', 'c'].map((name) => text(name)))).journey;
  const { files, script } = await bundle(program, '.');
  expect(gzipSync(files.get(script), { level: 9 }).length).toBeLessThan(MOST_BYTES);
});

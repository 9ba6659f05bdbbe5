import { expect, it } from 'vitest';
import { SOUND, workspace } from '../workspace.ts';

const FILES = { 'j/journey.json': SOUND };

it('prints Mermaid, or SVG when asked', async () => {
  const { journey } = workspace(FILES);
  expect(await journey(['graph', 'j'])).toMatchObject({ code: 0, out: expect.stringContaining('s_ask --> s_done') });
  expect((await journey(['graph', 'j', '--format', 'svg'])).out).toMatch(/^<svg /);
});

it.each([
  ['docs/flow.SVG', /^<svg /],
  ['flow.mmd', /^flowchart TD/],
  ['flow.md', /^```mermaid\nflowchart TD[^`]*```\n$/],
])('writes %s in the format that its name implies, and again over it', async (out, start) => {
  const { journey, read } = workspace(FILES);
  await journey(['graph', 'j', '--out', out]);
  expect(await journey(['graph', 'j', '--out', out])).toEqual({ code: 0, out: `Wrote ${out}\n`, err: '' });
  expect(read(out)).toMatch(start);
});

it.each([
  [['--out', 'flow.png'], 'does not say which format'],
  [['--out', 'flow.svg', '--format', 'mermaid'], 'is a name for svg'],
  [['--out', 'README.md'], 'is not a flow diagram'],
])('refuses %j', async (options, cause) => {
  const { journey, read } = workspace({ ...FILES, 'README.md': 'Mine' });
  expect(await journey(['graph', 'j', ...options])).toMatchObject({ code: 2, err: expect.stringContaining(cause) });
  expect(read('README.md')).toBe('Mine');
});

it('refuses a broken journey with its findings', async () => {
  const { journey } = workspace({ 'j/journey.json': { ...SOUND, start: 'aks' } });
  expect(await journey(['graph', 'j'])).toMatchObject({
    code: 1,
    out: '',
    err: expect.stringContaining('Did you mean "ask"?'),
  });
});

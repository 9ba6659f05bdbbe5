import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { addCounts, FUNNEL_MIGRATIONS, type Count } from '../../../server/funnel/counts.ts';
import { openTools } from '../../../server/tools/open-tools.ts';
import { compileFolder } from '../../e2e/support/sites.ts';
import { DATABASES } from '../../server/databases.ts';
import { SOUND, workspace } from '../workspace.ts';

const row = (type: Count['type'], screen: string, count: number, detail = ''): Count => ({
  type,
  screen,
  detail,
  count,
});

const TRAFFIC = [
  row('started', 'ask', 40),
  row('reached', 'ask', 40),
  row('stopped', 'ask', 10),
  row('moved', 'ask', 30, 'done'),
  row('time', 'ask', 30, '30'),
  row('erred', 'ask', 8, 'name'),
  row('reached', 'done', 30),
  row('ended', 'done', 30),
];

const words = (html: string) => html.replace(/<style>.*?<\/style>|<[^>]+>/gs, ' ').replace(/\s+/g, ' ');

describe.each(DATABASES)('on $name', ({ create }) => {
  test('it reports the chosen days and version, with titles as text', async () => {
    const { cwd, journey, read } = workspace({ 'a/journey.json': { ...SOUND, title: 'Hello <script>' } });
    const { dataDir, env } = await create();
    const { services, close } = await openTools({ journey: compileFolder(join(cwd, 'a')), dataDir, env });
    await services.migrate('funnel', FUNNEL_MIGRATIONS);
    const add = (day: string, version: number, counts: Count[]) =>
      addCounts(services.db, { journey: 'hello', day, version }, counts);
    await add('2027-01-02', 2, TRAFFIC);
    await add('2027-01-01', 1, [row('started', 'old', 2), row('reached', 'old', 2), row('stopped', 'old', 2)]);
    await close();
    const report = (...args: string[]) => journey(['report', 'a', '--data', dataDir, ...args], { env });

    expect(await report()).toEqual({ code: 0, out: 'Wrote hello-report.html: 42 visits.\n', err: '' });
    expect(words(read('hello-report.html'))).toContain('old · no longer in the journey');
    expect((await report('--to', '2027-01-01')).out).toContain('2 visits');
    expect((await report('--journey-version', '3')).out).toContain('no visits have been counted');

    await report('--from', '2027-01-02');
    expect(read('hello-report.html')).not.toContain('<script');
    for (const line of ['Finished 75%', 'Dropped off 25%', '30 · 75%', '25 s 29 s 30', 'Name name · Ask 8 20%']) {
      expect(words(read('hello-report.html'))).toContain(line);
    }
  });
});

test('with no database it says so, and makes none', async () => {
  const { cwd, journey, read } = workspace({ 'a/journey.json': SOUND });
  expect((await journey(['report', 'a', '--out', 'out/r.html'])).out).toContain('there is no database in');
  expect(read('out/r.html')).toContain('No visits have been counted yet');
  expect(existsSync(join(cwd, 'a/.data'))).toBe(false);
});

test.each([
  [['--from', '2027-02-30'], '--from must be a day written as YYYY-MM-DD'],
  [['--from', '2027-02-02', '--to', '2027-02-01'], 'is after --to'],
  [['--journey-version', 'v2'], '--journey-version must be a whole number'],
  [['--out', 'a'], '"a" is a folder'],
  [['--out', 'a/journey.json'], 'is not a report, so it is left alone'],
])('%j is refused', async (args, message) => {
  const { journey } = workspace({ 'a/journey.json': SOUND });
  expect(await journey(['report', 'a', ...args])).toEqual({ code: 2, out: '', err: expect.stringContaining(message) });
});

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { DATABASES, SQLITE } from '../databases.ts';
import { claims, commands, DAY, eventually, inspect, PDF, receiver, runJobs, savedVisit } from './support.ts';

describe.each(DATABASES)('erasure on $name', ({ create }) => {
  it('takes a submission with its files, deliveries and saved visits, and leaves the others', async () => {
    const storage = await create();
    const hook = await receiver([500, 500]);
    const server = await claims(storage, { env: hook.env });
    const references = [];
    for (const name of ['Annabel', 'Bob']) {
      const papers = [await server.attach('papers', `${name}.pdf`, PDF)];
      references.push(await server.store({ name, papers }, { visit: name }));
      const later = { papers: { raw: [await server.attach('papers', `${name}-later.pdf`, PDF)] } };
      await server.post('visits', { to: 'ann@example.com', visit: savedVisit(later, { id: name }) });
    }
    await eventually(() => hook.received).toHaveLength(2);
    const [ann, bob] = references;
    const { run, exported } = commands(storage);

    expect(await run('erase', [ann.toLowerCase().replace('-', ' '), 'none'])).toEqual({
      code: 1,
      out: `Erased ${ann}.\n`,
      err: 'error: "claim" has no submission NONE.\n',
    });
    expect(await exported()).toMatchObject([{ reference: bob }]);
    const { rows, everything } = await inspect(storage);
    expect(await everything()).not.toMatch(new RegExp(`Annabel|${ann}`));
    const left = await Promise.all(['outbox', 'saved_visits', 'uploads', 'upload_chunks'].map(rows));
    expect(left.map(({ length }) => length)).toEqual([1, 1, 2, 2]);
  });

  it('keeps a file until the last submission that has it is erased', async () => {
    const storage = await create();
    const { attach, store } = await claims(storage);
    const answers = { name: 'Ann', papers: [await attach('papers', 'a.pdf', PDF)] };
    const { rows } = await inspect(storage);
    for (const [at, reference] of [await store(answers), await store(answers)].entries()) {
      expect(await commands(storage).run('erase', [reference])).toMatchObject({ code: 0 });
      expect(await rows('upload_chunks')).toHaveLength(1 - at);
    }
  });

  it('erases what is older than RETENTION_DAYS, and nothing without it', async () => {
    const storage = await create();
    const { attach, store, advance, close } = await claims(storage);
    await store({ name: 'Ann', papers: [await attach('papers', 'a.pdf', PDF)] });
    for (let count = 1; count < 105; count++) await store({ name: 'Ann' });
    advance(DAY);
    const reference = await store({ name: 'Bob' });
    await close();
    const { exported } = commands(storage);

    await runJobs(storage, { days: 4000 });
    expect(await exported()).toHaveLength(106);
    const { logged } = await claims(storage, { days: 31, env: { RETENTION_DAYS: '30' } });
    await eventually(() => logged.join()).toMatch(/"count":105.*RETENTION_DAYS/);
    expect(await exported()).toMatchObject([{ reference }]);
    expect(await (await inspect(storage)).rows('upload_chunks')).toEqual([]);
  });
});

it("leaves no trace in SQLite's files, while the server runs", async () => {
  const storage = await SQLITE.create();
  const { attach, store } = await claims(storage);
  const papers = [await attach('papers', 'a.csv', 'Annabel\n'.repeat(5000))];
  const reference = await store({ name: 'Annabel', papers });
  const onDisk = () =>
    readdirSync(storage.dataDir).some((file) => readFileSync(join(storage.dataDir, file)).includes('Annabel'));
  expect(onDisk()).toBe(true);
  expect(await commands(storage).run('erase', [reference])).toMatchObject({ code: 0 });
  expect(onDisk()).toBe(false);
});

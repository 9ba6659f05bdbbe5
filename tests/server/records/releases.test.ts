import { copyFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { describe, expect, it } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { visiting } from '../../engine/harness.ts';
import { DATABASES, type TestStorage } from '../databases.ts';
import { mailServer } from '../tools/mail-server.ts';
import { claims, commands, eventually, receiver, unfolded } from './support.ts';

const RELEASES = join(import.meta.dirname, 'fixtures/releases');

async function restore(release: string, { dataDir, env }: TestStorage) {
  if (env.DATABASE_URL) {
    const client = new pg.Client(env.DATABASE_URL);
    await client.connect();
    await client.query(readFileSync(join(RELEASES, release, 'postgres.sql'), 'utf8')).finally(() => client.end());
  } else {
    mkdirSync(dataDir);
    copyFileSync(join(RELEASES, release, 'journey.sqlite'), join(dataDir, 'journey.sqlite'));
  }
}

it('has a database of this version: scripts/keep-database.ts makes one', () => {
  expect(readdirSync(RELEASES)).toContain(manifest.version);
});

describe.each(DATABASES)('on $name', ({ name, create }) => {
  it.each(readdirSync(RELEASES))('goes on with all that version %s stored', async (release) => {
    const json = (file: string) => JSON.parse(readFileSync(join(RELEASES, release, file), 'utf8'));
    const { ENCRYPTION_KEY, file, linked, submissions } = json('contents.json')[name];
    const [source, storage] = [json('journey.json'), await create()];
    await restore(release, storage);
    const [hook, mail] = [await receiver(), await mailServer()];
    const server = await claims(storage, { source, days: 10, env: { ENCRYPTION_KEY, ...hook.env, ...mail.env } });
    const { exported, run, cwd } = commands(storage, source);
    const [first, second] = submissions;

    await eventually(async () => (await run('deliveries')).out).toBe('No delivery is waiting or has failed.\n');
    expect(hook.received.map(({ body }) => JSON.parse(body).data)).toMatchObject([
      { reference: second.reference, answers: second.body.answers },
    ]);
    const subjects = mail.received.map(({ source }) => /^Subject: .* (\S+)$/m.exec(unfolded(source))![1]);
    expect(subjects.sort()).toEqual([first.reference, second.reference].sort());

    for (const { body, key, reference } of submissions) {
      expect(await server.send(body, key)).toEqual({ status: 201, body: { reference } });
    }

    const saved = JSON.stringify((await server.post('visits/open', { token: linked.token })).body.visit);
    const page = visiting(source, {}, { saved, url: '/check' });
    expect(page.screen()).toBe('about');
    page.visitor.answer('account', '11112222');
    page.visitor.submit();
    page.visitor.submit();
    const reply = await server.send(page.requests[0].body);
    expect(reply).toEqual({ status: 201, body: { reference: expect.any(String) } });
    const { reference } = reply.body;

    expect(await exported(['--sensitive', '--files', 'files'], { ENCRYPTION_KEY })).toMatchObject([
      { reference: first.reference, storedAt: '2027-01-15T12:00:00.000Z', answers: first.body.answers },
      { reference: second.reference, answers: second.body.answers, sensitive: second.body.sensitive },
      { reference, answers: linked.answers },
    ]);
    for (const folder of [second.reference, reference].map((each) => join(cwd, 'files', each))) {
      expect(readdirSync(folder).map((each) => readFileSync(join(folder, each), 'utf8'))).toEqual([file]);
    }
    expect(await run('erase', [second.reference])).toMatchObject({ code: 0 });
  });
});

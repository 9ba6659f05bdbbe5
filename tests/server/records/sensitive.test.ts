import { describe, expect, it } from 'vitest';
import { DATABASES, SQLITE } from '../databases.ts';
import { CLAIM, claims, commands, eventually, inspect, KEY, OTHER_KEY, runJobs, submission } from './support.ts';

const ACCOUNT = 'GB33BUKB20201555555555';
const WITH_ACCOUNT = { sensitive: { account: ACCOUNT } };
const ROTATED = { ENCRYPTION_KEY: OTHER_KEY, OLD_ENCRYPTION_KEYS: KEY };

describe.each(DATABASES)('sensitive answers on $name', ({ create }) => {
  it('are encrypted, and exported only when asked for with the key', async () => {
    const storage = await create();
    const { store, logged } = await claims(storage);
    await store({ name: 'Ann' }, WITH_ACCOUNT);
    const { run, exported } = commands(storage);

    const plain = await exported([], { ENCRYPTION_KEY: KEY });
    expect(plain).toMatchObject([{ sensitiveWithheld: true }]);
    expect([JSON.stringify(plain), await (await inspect(storage)).everything(), ...logged].join()).not.toContain(
      ACCOUNT,
    );
    expect((await run('export')).err).toContain('The sensitive answers of 1 are left out. Add --sensitive');
    expect(await exported(['--sensitive'], { ENCRYPTION_KEY: KEY })).toMatchObject([WITH_ACCOUNT]);
    expect(await run('export', ['--sensitive'])).toEqual({
      code: 2,
      out: '',
      err: expect.stringContaining('needs the ENCRYPTION_KEY'),
    });
  });

  it.each([
    ['one that the action does not name', { name: 'Ann' }, { pin: '4821' }],
    ['one sent among the others', { name: 'Ann', account: ACCOUNT }, {}],
  ])('refuses %s', async (_what, answers, sensitive) => {
    const storage = await create();
    expect(await (await claims(storage)).send(submission(answers, { sensitive }))).toMatchObject({ status: 422 });
    expect(await commands(storage).exported()).toEqual([]);
  });

  it('moves them to a new key, after which the old one can be given up', async () => {
    const storage = await create();
    const before = await claims(storage);
    const first = await before.send(submission({ name: 'Ann' }, WITH_ACCOUNT), 'key');
    for (let count = 1; count < 105; count++) await before.store({ name: 'Bob' }, WITH_ACCOUNT);
    await before.close();
    const { run, exported } = commands(storage);
    const all = Array(105).fill(WITH_ACCOUNT);

    const refused = await run('export', ['--sensitive'], { ENCRYPTION_KEY: OTHER_KEY });
    expect([refused.code, refused.out]).toEqual([2, '']);
    expect(refused.err).toContain(`${first.body.reference} were encrypted with another key. Add that key to OLD_`);
    expect(await exported(['--sensitive'], ROTATED)).toMatchObject(all);

    const after = await claims(storage, { env: ROTATED });
    expect(await after.send(submission({ name: 'Ann' }, WITH_ACCOUNT), 'key')).toEqual(first);
    await eventually(() => after.logged.join()).toMatch(/"count":105.*needs OLD_ENCRYPTION_KEYS/);
    expect(await exported(['--sensitive'], { ENCRYPTION_KEY: OTHER_KEY })).toMatchObject(all);
  });

  it('does not open one that was copied to another row, and still moves the rest', async () => {
    const storage = await create();
    const server = await claims(storage);
    const thief = await server.store({ name: 'Bob' });
    await server.store({ name: 'Ann' }, WITH_ACCOUNT);
    await server.close();
    await (
      await inspect(storage)
    ).query('update server_submissions set sensitive = (select max(sensitive) from server_submissions)');
    const { run, exported } = commands(storage);
    const complaint = `${thief} have been changed or damaged`;

    expect((await run('export', ['--sensitive'], { ENCRYPTION_KEY: KEY })).err).toContain(complaint);
    expect((await runJobs(storage, { env: ROTATED })).join()).toContain(complaint);
    await run('erase', [thief]);
    expect(await exported(['--sensitive'], { ENCRYPTION_KEY: OTHER_KEY })).toMatchObject([WITH_ACCOUNT]);
  });
});

it('withholds an answer that was stored before its question became sensitive', async () => {
  const storage = await SQLITE.create();
  await (await claims(storage)).store({ name: 'Ann', story: 'Private' });
  const source = structuredClone(CLAIM);
  source.screens.about.blocks[1] = { type: 'text', name: 'story', label: 'Story', sensitive: true };
  const { run } = commands(storage, source);
  for (const format of ['csv', 'jsonl']) {
    expect((await run('export', ['--format', format])).out).toMatch(/^(?!.*Private).*Ann/s);
    expect((await run('export', ['--format', format, '--sensitive'], { ENCRYPTION_KEY: KEY })).out).toContain(
      'Private',
    );
  }
});

it.each([
  [{ ENCRYPTION_KEY: '' }, /stores sensitive answers, so it needs the ENCRYPTION_KEY setting/],
  [{ ENCRYPTION_KEY: 'password' }, /ENCRYPTION_KEY setting must be 32 random bytes(?!.*password)/],
  [{ OLD_ENCRYPTION_KEYS: `${OTHER_KEY},short` }, /Each key in the OLD_ENCRYPTION_KEYS setting must be/],
  [{ WEBHOOK_URL: 'example.com' }, /WEBHOOK_URL setting must be an address/],
  [{ WEBHOOK_URL: 'http://127.0.0.1/hook' }, /needs the WEBHOOK_SECRET/],
  [{ WEBHOOK_URL: 'http://127.0.0.1/hook', WEBHOOK_SECRET: 'whsec_c2hvcnQ=' }, /at least 24 random bytes/],
  [{ SUBMISSIONS_MAIL_TO: 'team@example.com' }, /needs the SMTP_URL/],
  [{ SUBMISSIONS_MAIL_TO: 'The team' }, /must be e-mail addresses/],
  [{ RETENTION_DAYS: '0' }, /RETENTION_DAYS setting must be a whole number of days/],
  [{ LINK_DAYS: 'a week' }, /LINK_DAYS setting must be/],
  [{ UPLOADS_PER_HOUR: '-1' }, /UPLOADS_PER_HOUR setting must be/],
  [{ NODE_ENV: 'production' }, /mails links, so with NODE_ENV=production it needs SMTP_URL and PUBLIC_URL/],
])('does not start with %j', async (env, message) => {
  await expect(claims(await SQLITE.create(), { env })).rejects.toThrow(message);
});

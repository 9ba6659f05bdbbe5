import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { visiting } from '../../engine/harness.ts';
import { DATABASES, SQLITE, type TestStorage } from '../databases.ts';
import { mailServer } from '../tools/mail-server.ts';
import { CLAIM, claims, DAY, inspect, MINUTE, PDF, runJobs, savedVisit, unfolded } from './support.ts';

async function saving(storage: TestStorage, env = {}, mailOptions = {}) {
  const mail = await mailServer(mailOptions);
  const server = await claims(storage, { env: { ...mail.env, PUBLIC_URL: 'https://claims.example.com', ...env } });
  const mailed = () => mail.received.map(({ source }) => unfolded(source));
  return {
    ...server,
    mailed,
    save: (visit: unknown = savedVisit(), to: unknown = 'ann@example.com') => server.post('visits', { to, visit }),
    token: () => /^https:\/\/claims\.example\.com\/#resume=([\da-f]{48})$/m.exec(mailed().at(-1)!)![1],
    open: (token: string) => server.post('visits/open', { token }),
  };
}

describe.each(DATABASES)('a saved visit on $name', ({ create }) => {
  it('opens on another device from its link, of which the database holds nothing', async () => {
    const page = visiting(CLAIM);
    page.visitor.answer('name', 'Annabel');
    page.visitor.submit();
    const storage = await create();
    const { save, token, open, logged } = await saving(storage);
    expect(await save(JSON.parse(page.tab.saved))).toEqual({ status: 201, body: { expiresOn: '2027-02-14' } });

    const { body } = await open(token());
    expect(visiting(CLAIM, {}, { saved: JSON.stringify(body.visit) }).holds('answers.name == "Annabel"')).toBe(true);
    expect(await open(token())).toEqual({ status: 200, body });
    expect((await (await inspect(storage)).everything()) + logged.join()).not.toMatch(
      new RegExp(`${token()}|Annabel|ann@`),
    );
    for (const wrong of ['', token().slice(0, -1), '0'.repeat(48), '\0']) {
      expect(await open(wrong)).toMatchObject({ status: 404, body: { code: 'LINK_UNKNOWN' } });
    }
  });

  it('keeps no sensitive answer, even if a page sends one', async () => {
    const { save, token, open } = await saving(await create());
    const secret = { raw: '12345678' };
    await save({
      ...savedVisit({ name: { raw: 'Ann' }, account: secret, pin: secret }),
      frozen: { answers: { account: '12345678' } },
      rejections: { account: { message: 'No account 12345678' } },
      failures: { store: { error: { body: '12345678' } } },
      aside: { '1 pin': secret },
    });
    const { visit } = (await open(token())).body;
    expect(JSON.stringify(visit)).not.toContain('12345678');
    expect(visit).toMatchObject({ entries: { name: { raw: 'Ann' } }, secrets: { account: { lost: true } } });
  });

  it('works to the end of its last day, and is then deleted', async () => {
    const storage = await create();
    const { save, token, open, advance, close } = await saving(storage, { LINK_DAYS: '2' });
    expect((await save()).body).toEqual({ expiresOn: '2027-01-17' });
    advance(2.5 * DAY - 1);
    expect(await open(token())).toMatchObject({ status: 200 });
    expect(await (await inspect(storage)).rows('saved_visits')).toHaveLength(1);
    advance(1);
    expect([404, 410]).toContain((await open(token())).status);
    await close();
    await runJobs(storage, { days: 3 });
    expect(await (await inspect(storage)).rows('saved_visits')).toEqual([]);
  });

  it('ends when that visit is submitted, and no other does', async () => {
    const { save, token, open, store } = await saving(await create());
    const own = await save().then(token);
    const other = await save(savedVisit({}, { id: 'visit-2' })).then(token);
    await store({ name: 'Ann' });
    expect([(await open(own)).status, (await open(other)).status]).toEqual([404, 200]);
  });

  it('keeps its files for as long as its link', async () => {
    const storage = await create();
    const { save, attach, close } = await saving(storage);
    const papers = [await attach('papers', 'a.pdf', PDF)];
    await save(savedVisit({ papers: { raw: papers } }));
    await close();
    await runJobs(storage, { days: 30 });
    await (await claims(storage, { days: 30 })).store({ name: 'Ann', papers });
  });

  it('mails one person 5 links an hour and 15 a day, however the address is spelt', async () => {
    const { save, mailed, advance } = await saving(await create());
    const spellings = ['ann', 'Ann', 'a.n.n', 'ann+1', 'ann+2'].map((name) => `${name}@example.com`);
    for (let hour = 0; hour < 4; hour++) {
      for (const to of spellings) expect((await save(savedVisit(), to)).status).toBe(hour < 3 ? 201 : 429);
      expect(await save(savedVisit(), 'ann@ｅxample.com')).toMatchObject({ status: 429 });
      advance(60 * MINUTE);
    }
    expect(mailed()).toHaveLength(15);
    expect(await save(savedVisit(), 'bob@example.com')).toMatchObject({ status: 201 });
  });
});

describe('a mailed link', () => {
  it('holds nothing that the visitor wrote, and may be in Spanish', async () => {
    const { post, mailed } = await saving(await SQLITE.create());
    const visit = { ...savedVisit({ name: { raw: 'PILLS' } }, { id: 'PILLS', locale: 'es-x-PILLS' }), screen: 'PILLS' };
    await post('visits', { to: 'ann@example.com', visit, subject: 'PILLS' }, { 'x-forwarded-host': 'pills.example' });
    expect(mailed()[0]).toContain('Subject: Su enlace para continuar: Lost luggage');
    expect(mailed()[0]).not.toMatch(/pills/i);
  });

  it('is limited for each sender', async () => {
    const { save } = await saving(await SQLITE.create(), { LINKS_PER_HOUR: '1' });
    await save();
    expect(await save(savedVisit(), 'bob@example.com')).toMatchObject({ status: 429 });
  });

  it('is not sent for a bad address or for what is no visit', async () => {
    const { save, mailed } = await saving(await SQLITE.create());
    for (const to of [
      null,
      '',
      'ann',
      'a@example.com,b@example.com',
      'Pills <a@example.com>',
      'a@example.com\nBcc: b',
    ]) {
      expect(await save(savedVisit(), to)).toMatchObject({ status: 400, body: { code: 'INVALID_RECIPIENT' } });
    }
    for (const visit of [
      {},
      { ...savedVisit(), journey: 'other' },
      savedVisit([]),
      savedVisit({}, { locale: 'not one' }),
    ]) {
      expect(await save(visit)).toMatchObject({ status: 400, body: { code: 'INVALID_VISIT' } });
    }
    expect(mailed()).toEqual([]);
  });

  it('is not acknowledged if the mail server refuses it', async () => {
    const { save } = await saving(await SQLITE.create(), {}, { refusals: 1 });
    expect(await save()).toMatchObject({ status: 400, body: { code: 'INVALID_RECIPIENT' } });
    const unsigned = await saving(await SQLITE.create(), {
      SMTP_URL: (await mailServer()).env.SMTP_URL.replace(/\/\/.*@/, '//'),
    });
    expect(await unsigned.save()).toMatchObject({ status: 503, body: { code: 'MAIL_UNAVAILABLE' } });
  });

  it('goes to a file where there is no mail server', async () => {
    const { post, dataDir, url } = await claims(await SQLITE.create());
    await post('visits', { to: 'ann@example.com', visit: savedVisit() });
    const [file] = readdirSync(join(dataDir, 'mail'));
    const token = readFileSync(join(dataDir, 'mail', file), 'utf8')
      .split(`${url}/#resume=`)[1]
      .slice(0, 48);
    expect(await post('visits/open', { token })).toEqual({ status: 200, body: { visit: savedVisit() } });
  });
});

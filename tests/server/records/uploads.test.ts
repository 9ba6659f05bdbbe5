import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { typeOfContent } from '../../../server/uploads/content.ts';
import { DATABASES, SQLITE } from '../databases.ts';
import { rawConnection } from '../operations/support.ts';
import { CLAIM, claims, commands, DAY, eventually, inspect, PDF, PNG, runJobs, submission } from './support.ts';

const MB = 1024 * 1024;
const pdfOf = (size: number) => Buffer.concat([PDF, randomBytes(size - PDF.length)]);
const PROGRAM = Buffer.concat([Buffer.from('MZ'), Buffer.alloc(200)]);
const LOST = {
  status: 422,
  body: { errors: [{ field: 'papers', step: 'about', message: expect.stringContaining('.pdf') }] },
};

describe.each(DATABASES)('uploads on $name', ({ create }) => {
  it('come back byte for byte, inside the folder, whatever they were called', async () => {
    const storage = await create();
    const { attach, store } = await claims(storage);
    const large = pdfOf(2 * MB);
    const papers = [
      await attach('papers', '../..\\Zoë\u202e: 1.pdf', large),
      await attach('papers', 'Zoë: 1.pdf', PDF),
    ];
    const photos = [await attach('bags.photos', 'bag.JPG', PNG)];
    expect([...papers, ...photos]).toMatchObject([
      { name: 'Zoë: 1.pdf', size: 2 * MB, type: 'application/pdf' },
      { name: 'Zoë: 1.pdf' },
      { name: 'bag.JPG', type: 'image/png' },
    ]);
    const reference = await store({ name: 'Ann', papers, bags: [{ colour: 'red', photos }] });
    await attach('papers', 'unclaimed.pdf', PDF);

    const { run, cwd } = commands(storage);
    const { out, err } = await run('export', ['--files', 'files']);
    const paths = papers.map(({ id }) => `${reference}/${id.slice(0, 8)}-Zoë_1.pdf`);
    expect(err).toContain('Wrote 3 files to files.');
    expect(out).toContain(`"${paths.join('; ')}"`);
    expect(readdirSync(join(cwd, 'files'))).toEqual([reference]);
    expect([large, PDF].map((bytes, at) => bytes.equals(readFileSync(join(cwd, 'files', paths[at]))))).toEqual([
      true,
      true,
    ]);
  });

  it('are refused by name, content and size, and nothing of them is kept', async () => {
    const storage = await create();
    const { upload } = await claims(storage);
    const unannounced = (bytes: Buffer) => new Blob([bytes]).stream();
    for (const [field, name, body, status, code] of [
      ['papers', 'a.exe', PROGRAM, 415, 'FILE_TYPE_REFUSED'],
      ['papers', 'a.pdf', PROGRAM, 415, 'FILE_CONTENT_REFUSED'],
      ['papers', 'a.pdf', pdfOf(2 * MB + 1), 413, 'FILE_TOO_LARGE'],
      ['papers', 'a.pdf', unannounced(pdfOf(3 * MB)), 413, 'FILE_TOO_LARGE'],
      ['bags.photos', 'a.png', Buffer.concat([PNG, Buffer.alloc(MB)]), 413, 'FILE_TOO_LARGE'],
      ['papers', 'a.pdf', Buffer.alloc(0), 400, 'FILE_EMPTY'],
      ['name', 'a.pdf', PDF, 400, 'UNKNOWN_FIELD'],
    ] as const) {
      expect(await upload(field, name, body)).toMatchObject({ status, body: { code } });
    }
    const { rows } = await inspect(storage);
    expect([await rows('uploads'), await rows('upload_chunks')]).toEqual([[], []]);
  });

  it('keeps nothing of a file that was cut short', async () => {
    const storage = await create();
    const { socket } = await rawConnection((await claims(storage)).url);
    const { rows } = await inspect(storage);
    socket.write('POST /api/_journey/uploads?field=papers&name=a.pdf HTTP/1.1\r\nhost: 127.0.0.1\r\n');
    socket.write(`content-type: application/octet-stream\r\ncontent-length: ${MB}\r\n\r\n`);
    socket.write(pdfOf(MB / 2));
    await eventually(() => rows('uploads')).toHaveLength(1);
    socket.destroy();
    await eventually(() => rows('uploads')).toEqual([]);
  });

  it("must be as the submission describes them, for that field, and no other visit's", async () => {
    const storage = await create();
    const { attach, send, store } = await claims(storage);
    const file = await attach('papers', 'a.pdf', PDF);
    const photo = await attach('bags.photos', 'a.png', PNG);
    const sendWith = (paper: object, more = {}) => send(submission({ name: 'Ann', papers: [paper] }, more));
    for (const change of [{ id: 'none\0' }, { name: 'b.pdf' }, { size: 1 }, { type: 'text/html' }]) {
      expect(await sendWith({ ...file, ...change })).toMatchObject(LOST);
    }
    expect(await sendWith({ ...photo, name: 'a.pdf' })).toMatchObject(LOST);
    expect(await commands(storage).exported()).toEqual([]);

    await store({ name: 'Ann', papers: [file] });
    expect(await sendWith(file, { visit: 'visit-2' })).toMatchObject(LOST);
    expect(await sendWith(file)).toMatchObject({ status: 201 });
  });

  it('are swept after two days unless a submission has claimed them', async () => {
    const storage = await create();
    const { attach, store, send, advance, close } = await claims(storage);
    const files = [];
    for (let count = 0; count < 8; count++) files.push(await attach('papers', 'a.pdf', PDF));
    await store({ name: 'Ann', papers: [files[0]] });
    advance(2 * DAY - 1);
    await store({ name: 'Ann', papers: [files[1]] });
    advance(1);
    expect(await send(submission({ name: 'Ann', papers: [files[2]] }))).toMatchObject(LOST);
    await close();

    await runJobs(storage, { days: 400 });
    const chunks = await (await inspect(storage)).rows('upload_chunks');
    expect(chunks.map(({ upload }) => upload).sort()).toEqual([files[0].id, files[1].id].sort());
  });
});

it('takes files for a journey that asks nothing else of the server', async () => {
  const source = { screens: { form: { blocks: [{ type: 'file', name: 'papers', label: 'Papers' }] } } };
  const { attach } = await claims(await SQLITE.create(), { source });
  expect(await attach('papers', 'a.pdf', PDF)).toMatchObject({ name: 'a.pdf', size: PDF.length });
});

it('takes files under the name that their field had in an earlier version', async () => {
  const storage = await SQLITE.create();
  const before = await claims(storage);
  const early = await before.attach('papers', 'a.pdf', PDF);
  await before.close();
  const renamed = JSON.parse(JSON.stringify(CLAIM).replace('"papers"', '"proof"'));
  const source = { ...renamed, version: 2, migrations: [{ version: 2, rename: { papers: 'proof' } }] };
  const { attach, store } = await claims(storage, { source });
  const papers = [early, await attach('papers', 'b.pdf', PDF)];
  await store({ name: 'Ann', papers });
  expect(await commands(storage, source).exported()).toMatchObject([{ answers: { proof: papers } }]);
});

it('limits how many files one address sends', async () => {
  const { attach, upload } = await claims(await SQLITE.create(), { env: { UPLOADS_PER_HOUR: '1' } });
  await attach('papers', 'a.pdf', PDF);
  expect(await upload('papers', 'b.pdf', pdfOf(MB))).toMatchObject({ status: 429 });
});

it.each([
  ['a.jpg', ['.jpg', '.png'], PNG, 'image/png'],
  ['a.jpg', ['.jpg'], PNG, undefined],
  ['a.png', ['.png'], '<script>alert(1)</script>', undefined],
  ['a.pdf', ['.pdf'], `\r\n${PDF}`, 'application/pdf'],
  ['a.csv', ['.csv'], 'BMW,3\n', 'text/csv'],
  ['a.csv', ['.csv'], Buffer.from('\ufeffa;b\r\n', 'utf16le'), 'text/csv'],
  ['a.csv', ['.csv'], PROGRAM, undefined],
  ['a.docx', ['.docx'], PDF, undefined],
  ['a.xyz', ['.xyz'], 'anything', 'application/octet-stream'],
  ['a.xyz', ['.xyz'], PROGRAM, undefined],
  ['notes', undefined, PDF, 'application/pdf'],
])('judges %s, where %j are accepted, by its content (%#)', async (name, accept, content, type) => {
  expect(await typeOfContent({ accept }, name, Buffer.from(content))).toBe(type);
});

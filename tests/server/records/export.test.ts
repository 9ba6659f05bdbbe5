import { existsSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { DATABASES, SQLITE, type TestStorage } from '../databases.ts';
import { CLAIM, claims, commands, inspect, KEY } from './support.ts';

async function sheetOf(storage: TestStorage, source = CLAIM, args: string[] = []) {
  const { code, out, err } = await commands(storage, source).run('export', args, { ENCRYPTION_KEY: KEY });
  expect(code, err).toBe(0);
  return parse(out, { bom: true, columns: true });
}

const withBlocks = (blocks: object[], more = {}) => ({
  ...CLAIM,
  screens: {
    ...CLAIM.screens,
    about: { ...CLAIM.screens.about, blocks },
    check: { title: 'Check', submit: [{ store: true }], next: 'done' },
  },
  ...more,
});
const text = (name: string) => ({ type: 'text', name, label: name, optional: true });

describe.each(DATABASES)('export on $name', ({ create }) => {
  it('writes a column for each answer and each row of a repeat, in the order of the journey', async () => {
    const storage = await create();
    const { store } = await claims(storage);
    const bags = [{ colour: 'red' }, { colour: 'blue' }];
    const first = await store({ name: 'Zoë "Z", Jr', story: 'One\nTwo', balance: 1.5, legs: ['out', 'home'] });
    const second = await store({ name: 'Bob', bags }, { sensitive: { account: '123' } });

    const facts = '2027-01-15T12:00:00.000Z,1,en-US';
    expect((await commands(storage).run('export', ['--format', 'csv'])).out.split('\r\n')).toEqual([
      '\uFEFFreference,storedAt,version,locale,name,story,balance,legs,bags.0.colour,bags.0.photos,bags.1.colour,bags.1.photos,papers,other',
      `${first},${facts},"Zoë ""Z"", Jr","One\nTwo",1.5,"out; home",,,,,,`,
      `${second},${facts},Bob,,,,red,,blue,,,`,
      '',
    ]);
    expect(await sheetOf(storage, CLAIM, ['--sensitive'])).toMatchObject([{ account: '' }, { account: '123' }]);
  });

  it('reads a page only when the last has been taken, and stops when its reader does', async () => {
    const storage = await create();
    await (await claims(storage)).close();
    const { query } = await inspect(storage);
    await query(`
      with recursive counted(n) as (select 1 union all select n + 1 from counted where n < 1000)
      insert into server_submissions (journey, reference, stored_at, version, locale, answers, visit_hash)
      select 'claim', 'R' || n, '2027', 1, 'en', '{}', 'v' from counted order by n`);
    const { run, exported } = commands(storage);
    const references = (await exported()).map(({ reference }) => reference);
    expect(references).toEqual(Array.from({ length: 1000 }, (_, at) => `R${at + 1}`));

    const written: string[] = [];
    async function outPatiently(page: string) {
      await query(`update server_submissions set locale = 'after ${written.push(page)}'`);
      return written.length < 2 ? 'taken' : 'closed';
    }
    expect(await run('export', ['--format', 'jsonl'], {}, { outPatiently })).toEqual({ code: 0, out: '', err: '' });
    expect(written.map((page) => JSON.parse(page.split('\n')[0]).locale)).toEqual(['en', 'after 1']);
  });

  it('says so when no server has used the database, and creates none', async () => {
    const storage = await create();
    for (const [command, ...args] of [['export'], ['erase', 'K7QD-2XMF'], ['deliveries']]) {
      const { code, out, err } = await commands(storage).run(command, args);
      expect([code, out]).toEqual([2, '']);
      expect(err).toMatch(/There is no database in|no server has stored anything/);
    }
    expect(existsSync(storage.dataDir)).toBe(false);
  });
});

it('keeps as text every cell that a spreadsheet would calculate, and leaves JSON lines as they were typed', async () => {
  const storage = await SQLITE.create();
  const { store } = await claims(storage);
  const names = ['=1+1', '+44 20', '-2+3', '@SUM(A1)', '＝1+1'];
  for (const name of names)
    await store({ name, balance: -5, bags: [{ colour: name }] }, { sensitive: { account: name } });
  expect(await sheetOf(storage, CLAIM, ['--sensitive'])).toMatchObject(
    names.map((name) => ({ name: `'${name}`, balance: "'-5", 'bags.0.colour': `'${name}`, account: `'${name}` })),
  );
  expect(await commands(storage).exported()).toMatchObject(names.map((name) => ({ answers: { name, balance: -5 } })));
});

it('writes the headings alone when there is no submission', async () => {
  const storage = await SQLITE.create();
  const source = withBlocks([text('reference'), text('other'), text('contact.phone')]);
  await claims(storage, { source });
  expect(await commands(storage, source).run('export')).toEqual({
    code: 0,
    out: '\uFEFFreference,storedAt,version,locale,answers.reference,answers.other,contact.phone,other\r\n',
    err: 'Exported 0 submissions of "claim".\n',
  });
});

it('gives nested repeats, grids and quantities their cells', async () => {
  const storage = await SQLITE.create();
  const options = ['a', 'b;c'].map((value) => ({ value, label: value }));
  const repeat = (name: string, blocks: object[]) => ({ type: 'repeat', name, label: name, blocks });
  const source = withBlocks([
    repeat('rooms', [repeat('items', [text('what')])]),
    { type: 'grid', name: 'care', label: 'Care', options, rows: [{ name: 'speed', label: 'Speed' }] },
    { type: 'checkboxes', name: 'ticks', label: 'Ticks', options },
    { type: 'quantities', name: 'parts', label: 'Parts', options },
  ]);
  const rooms = [{ items: [{ what: 'bed' }] }, { items: [{ what: 'sink' }, { what: 'oven' }] }];
  const parts = [{ value: 'a', quantity: 2 }];
  await (await claims(storage, { source })).store({ rooms, care: { speed: 'a' }, ticks: ['a', 'b;c'], parts });
  expect(await sheetOf(storage, source)).toMatchObject([
    {
      'rooms.0.items.0.what': 'bed',
      'rooms.0.items.1.what': '',
      'rooms.1.items.1.what': 'oven',
      'care.speed': 'a',
      ticks: '["a","b;c"]',
      parts: JSON.stringify(parts),
      other: '',
    },
  ]);
});

it('brings old submissions forward, and loses no answer that is no longer asked for', async () => {
  const storage = await SQLITE.create();
  const before = withBlocks(['phone', 'fax', 'telex'].map(text));
  await (await claims(storage, { source: before })).store({ phone: '1', fax: '2', telex: '3' });
  const migrations = [{ version: 2, rename: { phone: 'contact.phone' }, drop: ['fax'] }];
  const after = withBlocks([text('contact.phone')], { version: 2, migrations });

  expect(await sheetOf(storage, after)).toMatchObject([
    { version: '1', 'contact.phone': '1', other: '{"fax":"2","telex":"3"}' },
  ]);
  expect(await commands(storage, after).exported()).toMatchObject([
    { version: 1, answers: { contact: { phone: '1' }, telex: '3' }, dropped: { fax: '2' } },
  ]);
});

import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { OK, visiting } from '../harness.ts';

// These files were written by the runtime, and stand for what visitors' tabs hold. Add to them; never regenerate them.
const fixture = (name) => readFileSync(new URL(`../../fixtures/saved-visits/${name}`, import.meta.url), 'utf8');
const journey = JSON.parse(fixture('journey.json'));
const ANSWERS =
  "{ town: 'Ely', street: 'High St', born: '1990-05-03', rows: [{ size: 1.5 }, { size: 0 }], agrees: true }";

describe('a visit saved in format 1', () => {
  it('opens whole, and sends its unanswered order with the same key', () => {
    const saved = fixture('1-order-unanswered.json');
    const { holds, visitor, requests, screen } = visiting(journey, { order: OK }, { saved, url: '/pay' });
    expect(holds(`answers == ${ANSWERS} && vars.count == 1 && steps.terms.complete && calls.order.failed`)).toBe(true);
    visitor.submit();
    const [{ key }] = Object.values(JSON.parse(saved).writeKeys);
    expect(requests).toMatchObject([{ data: { id: 7 }, headers: { 'Idempotency-Key': key } }]);
    expect(screen()).toBe('done');
  });

  it('opens on its final screen', () => {
    const { holds, screen } = visiting(journey, {}, { saved: fixture('1-final.json'), url: '/pay' });
    expect([screen(), holds(`answers == ${ANSWERS} && results.check.id == 7`)]).toEqual(['done', true]);
  });
});

describe('a visit with every kind of entry', () => {
  const source = JSON.parse(fixture('every-entry.json'));
  const answers = {
    town: 'Ely',
    notes: 'One\nTwo',
    contact: { email: 'ada@example.com', phone: '5550100100' },
    staff: 1200,
    budget: 12.5,
    from: '2027-05-03',
    agrees: true,
    score: 4,
    plan: 'b',
    why: 'Cheaper',
    size: 2,
    card: 'a',
    extras: ['a', 'b'],
    counts: [{ value: 'b', quantity: 2 }],
    service: { speed: 'good' },
    photos: [{ id: 'a.jpg:1200', name: 'a.jpg', size: 1200, type: 'image/jpeg' }],
    street: 'High St',
    rows: [{ name: 'A' }, { name: 'B' }],
  };
  const VISITS = [
    ['1-every-entry.json', 'check'],
    ['1-every-entry-final.json', 'done'],
  ];

  it.each(VISITS)('opens from %s', (file, at) => {
    const { holds, screen, requests } = visiting(source, {}, { saved: fixture(file), url: `/${at}` });
    expect([screen(), holds('results.save.id == 7'), requests]).toEqual([at, true, []]);
    expect(holds(`answers == ${JSON.stringify(answers)}`)).toBe(true);
  });

  it.each(VISITS)('opens from %s once every answer has moved into a group', (file, at) => {
    const later = JSON.parse(fixture('every-entry.json').replaceAll('answers.', 'answers.old.'));
    const { blocks } = later.screens.about;
    const rename = Object.fromEntries(blocks.map(({ name }) => [name, `old.${name}`]));
    for (const block of blocks) block.name = rename[block.name];
    Object.assign(later, { version: 3, migrations: [...later.migrations, { version: 3, rename }] });
    const { holds, screen } = visiting(later, {}, { saved: fixture(file), url: `/${at}` });
    expect([screen(), holds(`answers.old == ${JSON.stringify(answers)}`)]).toEqual([at, true]);
  });
});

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

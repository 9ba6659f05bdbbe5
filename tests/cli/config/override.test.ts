import { expect, test } from 'vitest';
import { override } from '../../../cli/config/override.ts';
import type { JsonObject } from '../../../engine/runtime/index.ts';

const CONFIG: JsonObject = {
  demo: true,
  phones: { sales: '1', help: '2' },
  offers: [
    { code: 'a', until: null },
    { code: 'b', until: '2030-01-01', note: 'x' },
  ],
  banner: null,
  extras: {},
  tags: [],
};

test('objects are merged key by key, and lists are replaced', () => {
  const changes = { offers: [{ code: 'c', until: null }], banner: { on: 1 }, extras: { any: 1 }, tags: [1] };
  expect(override(CONFIG, { ...changes, phones: { help: '3' } })).toEqual({
    config: { ...changes, demo: true, phones: { sales: '1', help: '3' } },
    faults: [],
  });
});

test.each<[JsonObject, string]>([
  [{ dmeo: false }, `"dmeo" is not one of the journey's settings. Did you mean "demo"?`],
  [{ phones: { toString: '' } }, `"phones.toString" is not one of the journey's settings.`],
  [{ demo: 'false' }, '"demo" must be true or false, not text.'],
  [{ phones: null }, '"phones" must be an object, not null.'],
  [{ phones: { sales: 1 } }, '"phones.sales" must be text, not a number.'],
  [{ offers: {} }, '"offers" must be a list, not an object.'],
  [{ offers: [{ code: 'c', until: 1 }] }, '"offers[0].until" must be null or text, not a number.'],
  [{ offers: [{ until: null }] }, '"offers[0].code" is missing.'],
])('%j is a fault', (overrides, fault) => {
  expect(override(CONFIG, overrides).faults).toEqual([fault]);
});

test('a journey without settings takes no overrides', () => {
  expect(override({}, { demo: false }).faults).toHaveLength(1);
});

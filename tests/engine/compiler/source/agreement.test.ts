import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filesFrom, loadSource } from '../../../../engine/compiler/source/index.ts';
import { validatorFor } from '../../../schemas/ajv.ts';

type Holder = Record<string, unknown>;

const text = readFileSync('tests/fixtures/every-key.json', 'utf8');
const validate = validatorFor('journey');

/** Each key or index in a value, with what holds it. */
function places(value: unknown): [Holder, string][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => [[value as Holder, key], ...places(child)]);
}

const all = places(JSON.parse(text));
const edit = fc.record({
  place: fc.nat(all.length - 1),
  kind: fc.constantFrom('replace', 'remove', 'add', 'rename'),
  key: fc.constantFrom(...all.map(([, key]) => key), 'nonsense', 'a b'),
  value: fc.oneof(
    fc.constantFrom<unknown>(null, true, false, -1, 0, 1.5, '', '7', 'a b', 'constructor', [], {}),
    fc.constantFrom(...all.map(([holder, key]) => holder[key])),
  ),
});

const edited = fc.array(edit, { minLength: 1, maxLength: 2 }).map((edits) => {
  const journey = JSON.parse(text);
  const targets = places(journey);
  for (const { place, kind, key, value } of edits) {
    const [holder, old] = targets[place] ?? [{}, ''];
    if (kind === 'replace' || Array.isArray(holder)) holder[old] = structuredClone(value);
    else if (kind === 'add') holder[key] = structuredClone(value);
    else {
      if (kind === 'rename') holder[key] = holder[old];
      delete holder[old];
    }
  }
  return JSON.stringify(journey);
});

test('lint refuses just what a standard validator does', () => {
  fc.assert(
    fc.property(edited, (written) => {
      const { findings } = loadSource(filesFrom({ 'journey.json': written }));
      const faults = findings.filter(({ message }) => !message.includes('has no screens'));
      expect(faults.length === 0).toBe(validate(JSON.parse(written)));
    }),
    { seed: 1, numRuns: 600 },
  );
});

test('a mended journey has every key that its type needs, with the right kind of value', () => {
  // What types cannot say: a stand-in list or text is empty, and a misspelt id is kept.
  const beyondTypes = /is empty|cannot be ""|An id cannot be|has no screens/;
  fc.assert(
    fc.property(edited, (written) => {
      const { journey = {} } = loadSource(filesFrom({ 'journey.json': written }));
      const { findings } = loadSource(filesFrom({ 'journey.json': journey }));
      expect(findings.filter(({ message }) => !beyondTypes.test(message))).toEqual([]);
    }),
    { seed: 2, numRuns: 600 },
  );
});

test('a file cut off anywhere gets exactly one finding', () => {
  fc.assert(
    fc.property(fc.nat(text.trimEnd().length - 1), (length) => {
      expect(loadSource(filesFrom({ 'journey.json': text.slice(0, length) })).findings).toHaveLength(1);
    }),
    { seed: 3, numRuns: 300 },
  );
});

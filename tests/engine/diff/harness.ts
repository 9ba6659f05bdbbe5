import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { compile, filesFrom } from '../../../engine/compiler/index.ts';
import { review } from '../../../engine/diff/index.ts';

const fixture = (path) => JSON.parse(readFileSync(new URL(`../../fixtures/claim/${path}`, import.meta.url), 'utf8'));

export const CLAIM = fixture('journey.json');
export const WATER = fixture('scenarios/water.json');

export function edited(journey, edit) {
  const copy = structuredClone(journey);
  edit(copy, copy.screens);
  return copy;
}

/** A journey written in short starts at its first screen, and each screen's title is its id. */
export function whole({ screens, ...rest }) {
  const titled = Object.fromEntries(Object.entries(screens).map(([id, screen]) => [id, { title: id, ...screen }]));
  return { format: 1, id: 'test', title: 'Test', start: Object.keys(screens)[0], screens: titled, ...rest };
}

export function version(journey, others = {}) {
  const files = filesFrom({ 'journey.json': journey, ...others });
  const compiled = compile(files);
  expect(compiled.findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  return { ...compiled, files };
}

/** Each change, after its topic. */
export const linesOf = (before, after) => review(before, after).changes.map(({ topic, text }) => `${topic}: ${text}`);

import { expect } from 'vitest';
import { compile, filesFrom } from '../../../engine/compiler/index.ts';
import { whole } from '../../../scripts/lint-pages/examples.ts';

export * from './builders.ts';
export { whole };

export const lint = (journey) => compile(filesFrom(whole(journey))).findings;

/** Fails the test unless the journey has no findings. */
export function compiled(journey) {
  const result = compile(filesFrom(whole(journey)));
  expect(result.findings).toEqual([]);
  return result;
}

export const programOf = (journey) => compiled(journey).journey.program;

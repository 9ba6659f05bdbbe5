import { isRoutingNumber, passesLuhn } from '../../expression/evaluate/checksums.ts';
import { walk } from '../../expression/index.ts';
import type { TextField } from '../../runtime/program/blocks.ts';
import type { Random } from './random.ts';

const CHECKS: Readonly<Record<string, (digits: string) => boolean>> = {
  passesLuhn,
  isRoutingNumber,
  digitsOf: () => true,
};
/** Those of a card and a routing number first. */
const LENGTHS = [...new Set([16, 9, ...Array.from({ length: 20 }, (_, index) => index + 1)])];
const MAX_TRIES = 400;

/** For a field that wants digits: some of each length that pass every checksum that its rules name. */
export function digitsFor(field: TextField, random: Random): string[] {
  const checks: ((digits: string) => boolean)[] = [];
  for (const { test } of field.rules ?? []) {
    walk(test, (inner) => {
      const check = inner.op === 'function' ? CHECKS[inner.name] : undefined;
      if (check) checks.push(check);
    });
  }
  if (checks.length === 0 && !field.digitsOnly) return [];
  return LENGTHS.flatMap((length) => {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const digits = Array.from({ length }, () => random(10)).join('');
      if (checks.every((check) => check(digits))) return [digits];
    }
    return [];
  });
}

import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { FUNCTIONS } from '../../../engine/expression/evaluate/functions.ts';
import { LIST_METHODS, TEXT_METHODS } from '../../../engine/expression/evaluate/methods.ts';
import { describeResult, SIGNATURES, usageOf } from '../../../engine/expression/index.ts';
import { EXAMPLES } from './examples.ts';
import { run } from './support.ts';

const manual = readFileSync(new URL('../../../docs/reference/functions.md', import.meta.url), 'utf8');

describe('the table of methods and functions', () => {
  it('lists exactly what the evaluator has', () => {
    const listed = (on?: string) => new Set(SIGNATURES.filter((each) => each.on === on).map(({ name }) => name));
    expect([listed('text'), listed('list'), listed()]).toEqual(
      [TEXT_METHODS, LIST_METHODS, FUNCTIONS].map((table) => new Set(table.keys())),
    );
  });

  it('has an example of each', () => {
    expect(SIGNATURES.filter(({ name }) => !EXAMPLES.some(([source]) => source.includes(`${name}(`)))).toEqual([]);
  });

  it('words a call and its result for an editor', () => {
    const worded = SIGNATURES.map((each) => `${usageOf(each)} gives ${describeResult(each)}`);
    expect(worded).toEqual(
      expect.arrayContaining(['round(x, places?) gives a number', 'find(x => test) gives an item']),
    );
  });
});

describe('the manual', () => {
  it('shows how to call each method and function', () => {
    const usages = SIGNATURES.map((each) => `\`${each.on ? `${each.on}.` : ''}${usageOf(each)}\``);
    expect(usages.filter((usage) => !manual.includes(usage))).toEqual([]);
  });

  it('gives examples that are true', () => {
    const guide = readFileSync(new URL('../../../docs/expressions.md', import.meta.url), 'utf8');
    const examples = [...(guide + manual).matchAll(/`([^`]+)` → `([^`]+)`/g)];
    expect(examples.length).toBeGreaterThan(20);
    expect(
      examples.filter(([, source, result]) => run(`(${source}) == ${result}`) !== true).map(([all]) => all),
    ).toEqual([]);
  });
});

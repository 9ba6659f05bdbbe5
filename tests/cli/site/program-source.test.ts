import { expect, it } from 'vitest';
import { programSource } from '../../../cli/site/program-source.ts';

const written = (program) => new Function(`${programSource(program)} return program;`)();
const long = (value = 'A text that is long enough to be worth a name of its own') => ({ op: 'literal', value });

it('gives back any JSON as it was, in the same order', () => {
  const json =
    '{"b":[[],{},null,-1.5e-7,"`${x}\\\\\\u2028</script>"],"__proto__":{"a":1},"":{"0":1},"a b":[1],"c":{"0":1}}';
  expect(JSON.stringify(written(JSON.parse(json)))).toBe(JSON.stringify(JSON.parse(json)));
  expect(written({ gone: undefined, kept: [undefined] })).toStrictEqual({ kept: [null] });
});

it('writes what is repeated once', () => {
  const program = { a: { label: long() }, b: [long()] };
  expect(programSource(program).match(/long enough/g)).toHaveLength(1);
  expect(written(program)).toEqual(program);
});

it('keeps the like items of one list apart', () => {
  expect(new Set(written({ parts: [long(), long(), long()] }).parts).size).toBe(3);
});

it('shares a text only among places that translate it alike', () => {
  const texts = { 'a/label': long('uno'), 'b/label': long('uno'), 'c/label': long('dos') };
  const places = Object.fromEntries(['a', 'b', 'c', 'd'].map((name) => [name, { label: long() }]));
  const { a, b, c, d } = written({ ...places, translations: { es: { texts } } });
  expect(a).toBe(b);
  expect(new Set([a.label, c.label, d.label]).size).toBe(3);
});

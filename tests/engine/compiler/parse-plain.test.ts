import { expect, test } from 'vitest';
import { parse } from '../../../engine/compiler/source/json/parse.ts';
import { parsePlain } from '../../../engine/compiler/source/json/parse-plain.ts';

const nested = (depth: number): string => '['.repeat(depth) + ']'.repeat(depth);

test.each(['null', '{"a:": "b\\":\\\\", "c": [{"a": -0}, {"a": 1e308}]}', '{"2": 1, "1": "\u2028"}', nested(64)])(
  'the quick parser agrees with the careful one on %s',
  (text) => {
    const { tree, findings } = parse('a.json', text);
    expect(findings).toEqual([]);
    expect(parsePlain(text)).toEqual(tree?.value);
  },
);

test.each([
  '{"a": 1, "a": 1}',
  '{"a": {"b": 1}, "\\u0061": {"c": 1}}',
  '[{"__proto__": 1}]',
  '{"a": {"constructor": 1}}',
  '{"a": [-1e999]}',
  '{"a": }',
  nested(65),
])('the quick parser leaves %s to the one that reports it', (text) => {
  expect(parse('a.json', text).findings).toHaveLength(1);
  expect(parsePlain(text)).toBeUndefined();
});

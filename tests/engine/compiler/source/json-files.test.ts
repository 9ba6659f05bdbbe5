import { describe, expect, test } from 'vitest';
import { filesFrom, readJsonFile } from '../../../../engine/compiler/source/index.ts';

const read = (content: string | Uint8Array) => readJsonFile(filesFrom({ 'a.json': content }), 'a.json');
const faults = (content: string | Uint8Array) =>
  read(content).findings.map(({ line, column, message }) => `${line}:${column} ${message}`);

describe('a file as people save it', () => {
  const text = '{\n  // A note\n  "name": "Zoë 🙂", /* another */\n  "list": [1, 2,],\n}\n';
  test.each([
    ['comments and trailing commas', text],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['lone CR', text.replaceAll('\n', '\r')],
    ['a byte-order mark', Buffer.from(`\uFEFF${text}`)],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['UTF-16 with no mark', Buffer.from(text, 'utf16le')],
  ])('reads the same with %s', (_name, content) => {
    const { value, findings, locate } = read(content);
    expect({ value, findings }).toEqual({ value: { name: 'Zoë 🙂', list: [1, 2] }, findings: [] });
    expect(locate([])).toMatchObject({ line: 1, column: 1 });
    expect(locate(['list', 1])).toEqual({ file: 'a.json', line: 4, column: 15, length: 1 });
  });

  test('is refused at the first character that is not UTF-8', () => {
    expect(faults(Buffer.from('{\n"a": "café" }', 'latin1'))).toEqual([
      '2:10 This character cannot be read, because the file is not valid UTF-8. Save it again as UTF-8.',
    ]);
  });
});

describe('text that is not JSON', () => {
  test.each([
    ['', '1:1 The file is empty.'],
    ['// to do\n', '2:1 The file is empty.'],
    ['{ “a”: 1 }', '1:3 Curly quotes'],
    ['{ "a": "b”\n}', '1:10 A curly quote does not end a text.'],
    ["{ 'a': 1 }", '1:3 Keys and texts take double quotes'],
    ['{ a: 1 }', '1:3 a is not JSON. Keys and texts go in double quotes'],
    ['{ "a": True }', '1:8 Write true in small letters.'],
    ['{ "a": 1\n  "b": 2 }', '1:9 A comma is missing here.'],
    ['{ "a": 1,, "b": 2 }', '1:10 This comma is one too many.'],
    ['{ "a" 1 }', '1:7 A colon is missing'],
    ['{ "a": }', '1:8 A value is missing before "}".'],
    ['{ "a": 012 }', '1:9 A number cannot start with 0.'],
    ['{ "a": 1,5 }', '1:10 A key in double quotes should come here. Numbers take no commas'],
    ['{ "a": 1e999 }', '1:8 This number is too large.'],
    ['{ "a": "say "hi" now" }', '1:14 A double quote inside a text ends it.'],
    ['{ "a": "\\\\ \\d" }', '1:12 A backslash in a text must be doubled'],
    ['{ "a": "b\tc" }', '1:10 A text cannot hold a tab'],
    ['{ "a": "b\n}', '1:8 This text has no closing quote.'],
    ['{\u00a0"a": 1 }', '1:2 There is an invisible character here (U+00A0)'],
    ['{ "a": [\n1\n', '2:2 The file ends too soon, as if it were cut off. The "[" on line 1 needs its "]".'],
    ['{ "a": "b', '1:8 The file ends inside this text'],
    ['{ "a": [1 }', '1:11 "}" does not belong here. The "[" on line 1 needs its "]"'],
    ['{ "a": 1 } }', '1:12 The JSON has already ended here.'],
    ['```json\n{}\n```', '1:1 This is a Markdown fence'],
    ['{ /* a', '1:3 This comment never ends.'],
    ['{\n<<<<<<< HEAD\n}', '2:1 This is a merge conflict.'],
  ])('%j gets one hint', (text, hint) => {
    expect(faults(text)).toEqual([expect.stringContaining(hint)]);
    expect(read(text).value).toBeUndefined();
  });

  test('has every missing comma reported at once', () => {
    expect(read('{ "a": 1\n"b": [{}\n{}]\n"c": 3 }').findings.map(({ line }) => line)).toEqual([1, 2, 3]);
  });
});

describe('keys', () => {
  test('a repeated one is an error, however it is escaped', () => {
    expect(faults('{ "a": 1,\n"\\u0061": 2 }')).toEqual([
      '2:1 "a" is already given on line 1. Remove or rename one of the two.',
    ]);
  });

  test.each(['__proto__', 'constructor', 'prototype'])('%s is an error and reaches nothing', (key) => {
    const { value, findings } = read(`{ "${key}": { "polluted": true }, "toString": 1 }`);
    expect(findings).toMatchObject([{ rule: 'reserved-name', line: 1, column: 3 }]);
    expect(value).toStrictEqual({ toString: 1 });
    expect(value).not.toHaveProperty('polluted');
  });
});

describe('limits', () => {
  test('a file over 5 MB is refused unread', () => {
    const files = { list: () => [], size: () => 5 * 1024 * 1024 + 1, read: () => expect.unreachable() };
    expect(readJsonFile(files, 'a.json').findings).toMatchObject([{ message: expect.stringContaining('5 MB') }]);
  });

  test('64 levels are read', () => {
    expect(faults('['.repeat(64) + ']'.repeat(64))).toEqual([]);
  });

  test.each([65, 1_000_000])('%i levels are refused at the 65th', (depth) => {
    expect(faults('['.repeat(depth) + ']'.repeat(depth))).toEqual([expect.stringMatching(/^1:65 .*64 levels/)]);
  });
});

describe('locate', () => {
  const { locate } = read('{\n  "a": { "when": "\\"\\u00e9\\" == nmae" }\n}');

  test('follows an offset in a text through its escapes', () => {
    expect(locate(['a', 'when'], { offset: 7, length: 4 })).toMatchObject({ line: 2, column: 33, length: 4 });
    expect(locate(['a', 'when'], { offset: 0, length: 3 })).toMatchObject({ column: 19, length: 10 });
  });

  test('stops at the closing quote', () => {
    expect(locate(['a', 'when'], { offset: 99, length: 5 })).toMatchObject({ column: 37, length: 1 });
  });

  test('finds a key', () => {
    expect(locate(['a', 'when'], { key: true })).toMatchObject({ column: 10, length: 6 });
  });

  test('falls back to the nearest parent', () => {
    expect(locate(['a', 'missing', 0], { offset: 3, length: 1 })).toMatchObject({ line: 2, column: 3, length: 3 });
  });
});

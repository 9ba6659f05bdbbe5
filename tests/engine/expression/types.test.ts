import { describe, expect, it } from 'vitest';
import {
  ANY,
  BOOLEAN,
  DATE,
  isAssignable,
  listOf,
  NULL,
  NUMBER,
  objectOf,
  TEXT,
  typeOfOptions,
  typeOfSchema,
  typeOfValue,
  unify,
  type Type,
} from '../../../engine/expression/types.ts';

const string = { type: 'string' };
const withA = { type: 'object', properties: { a: string } };
const withB = { properties: { b: { type: 'integer' } } };

describe('typeOfValue', () => {
  it('leaves open what a default does not say', () => {
    expect(typeOfValue({ a: null, b: [], c: {}, d: 'x' })).toEqual(
      objectOf({ a: ANY, b: listOf(ANY), c: objectOf({}, ANY), d: TEXT }),
    );
  });

  it("merges a list's items", () => {
    expect(typeOfValue([{ a: null }, { a: 1, b: true }, null])).toEqual(listOf(objectOf({ a: NUMBER, b: BOOLEAN })));
  });
});

describe('typeOfSchema', () => {
  it.each<[unknown, Type]>([
    [true, ANY],
    [{}, ANY],
    [{ type: ['string', 'null'] }, TEXT],
    [{ type: ['string', 'number'] }, ANY],
    [{ type: 'integer', nullable: true }, NUMBER],
    [{ type: 'string', format: 'date' }, DATE],
    [{ type: 'string', enum: ['Y', 'N', null] }, typeOfOptions(['Y', 'N'])],
    [{ oneOf: [{ const: 1 }, { const: 2 }, { type: 'null' }] }, typeOfOptions([1, 2])],
    [{ anyOf: [{ const: 'a' }, string] }, TEXT],
    [{ type: 'array' }, listOf(ANY)],
    [{ items: string }, listOf(TEXT)],
    [{ type: 'object' }, objectOf({}, ANY)],
    [{ ...withA, additionalProperties: true }, objectOf({ a: TEXT }, ANY)],
    [{ additionalProperties: string }, objectOf({}, TEXT)],
    [{ type: 'object', allOf: [withA, withB] }, objectOf({ a: TEXT, b: NUMBER })],
    [{ oneOf: [withA, withB] }, objectOf({ a: TEXT, b: NUMBER })],
    [{ ...withA, oneOf: [{ required: ['a'] }, withB] }, objectOf({ a: TEXT, b: NUMBER })],
    [{ $ref: '#/$defs/a~1b', $defs: { 'a/b': string } }, TEXT],
    [{ ...withA, oneOf: [{ properties: { a: { const: 'x' } } }, withB] }, objectOf({ a: TEXT, b: NUMBER })],
    [{ ...withA, if: { required: ['a'] }, then: withB }, objectOf({ a: TEXT, b: NUMBER })],
    [{ $ref: '#/nowhere' }, ANY],
  ])('reads %j', (schema, type) => {
    expect(typeOfSchema(schema)).toEqual(type);
  });

  it('ends a recursive schema with any', () => {
    const node = { properties: { name: string, children: { items: { $ref: 'node' } } } };
    expect(typeOfSchema({ $ref: 'node' }, () => node)).toEqual(objectOf({ name: TEXT, children: listOf(ANY) }));
  });

  it('ends a recursive schema when the resolver gives fresh copies', () => {
    const resolve = () => ({ properties: { left: { $ref: 'node' }, right: { $ref: 'node' } } });
    expect(typeOfSchema({ $ref: 'node' }, resolve)).toEqual(objectOf({ left: ANY, right: ANY }));
  });
});

describe('unify', () => {
  it.each<[Type, Type, Type | undefined]>([
    [NULL, NUMBER, NUMBER],
    [ANY, NUMBER, ANY],
    [DATE, TEXT, TEXT],
    [typeOfOptions(['a']), typeOfOptions(['b']), typeOfOptions(['a', 'b'])],
    [typeOfOptions(['a']), TEXT, TEXT],
    [objectOf({ a: TEXT, b: DATE }), objectOf({ a: NUMBER }), objectOf({ a: ANY, b: DATE })],
    [NUMBER, TEXT, undefined],
    [listOf(NUMBER), listOf(TEXT), undefined],
  ])('%j with %j', (a, b, type) => {
    expect(unify(a, b)).toEqual(type);
  });
});

describe('isAssignable', () => {
  it.each<[Type, Type, boolean]>([
    [TEXT, DATE, true],
    [DATE, TEXT, true],
    [NULL, listOf(TEXT), true],
    [objectOf({ a: TEXT, extra: TEXT }), objectOf({ a: TEXT, missing: TEXT }), true],
    [objectOf({ a: TEXT }), objectOf({ a: NUMBER }), false],
    [listOf(TEXT), listOf(NUMBER), false],
    [NUMBER, TEXT, false],
  ])('%j to %j is %s', (from, to, result) => {
    expect(isAssignable(from, to)).toBe(result);
  });
});

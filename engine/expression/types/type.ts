/** What an expression may give, as plain data. Every type admits `null`; the type `null` admits nothing else. */
export type Type =
  /** With `members`, it is either that object or something simple, such as a server's "Fail". */
  | { kind: 'any'; members?: ObjectType }
  | { kind: 'null' }
  | { kind: 'boolean' }
  /** `options`, when present, are the only values possible. */
  | { kind: 'number'; options?: readonly number[] }
  /** `content` is the type of the JSON that the text holds. */
  | { kind: 'text'; options?: readonly string[]; content?: Type }
  | { kind: 'date' }
  | { kind: 'list'; item: Type }
  | ObjectType;

export interface ObjectType {
  kind: 'object';
  properties: Readonly<Record<string, Type>>;
  /** The type of every other key. Without it, reading another key is an error. */
  rest?: Type;
  /** Keys that are left out of the object as a whole. Whoever supplies the names is told of each read of one. */
  withheld?: Readonly<Record<string, Type>>;
}

export const ANY: Type = { kind: 'any' };
export const NULL: Type = { kind: 'null' };
export const BOOLEAN: Type = { kind: 'boolean' };
export const NUMBER: Type = { kind: 'number' };
export const TEXT: Type = { kind: 'text' };
export const DATE: Type = { kind: 'date' };

export function listOf(item: Type): Type {
  return { kind: 'list', item };
}

export function objectOf(properties: Readonly<Record<string, Type>>, rest?: Type): ObjectType {
  return rest ? { kind: 'object', properties, rest } : { kind: 'object', properties };
}

/** `undefined` when the object cannot have that key. */
export function propertyOf(type: ObjectType, name: string): Type | undefined {
  return Object.hasOwn(type.properties, name) ? type.properties[name] : type.rest;
}

/** The object whose keys can be read from a value of this type, if there is one. */
export function objectIn(type: Type): ObjectType | undefined {
  if (type.kind === 'any') return type.members;
  return type.kind === 'object' ? type : undefined;
}

/** True when nothing is known that could make a use of the value wrong. */
export function isUnknown(type: Type): boolean {
  return type.kind === 'any' || type.kind === 'null';
}

export function isTextual(type: Type): boolean {
  return type.kind === 'text' || type.kind === 'date';
}

export function optionsOf(type: Type): readonly (string | number)[] | undefined {
  return type.kind === 'text' || type.kind === 'number' ? type.options : undefined;
}

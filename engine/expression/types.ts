export { describeType } from './types/describe.ts';
export { typeOfSchema, type ResolveRef } from './types/of-schema.ts';
export { typeOfOptions, typeOfValue } from './types/of-value.ts';
export { isAssignable, unify, unifyAll } from './types/relate.ts';
export { ANY, BOOLEAN, DATE, listOf, NULL, NUMBER, objectIn, objectOf, propertyOf, TEXT } from './types/type.ts';
export type { ObjectType, Type } from './types/type.ts';

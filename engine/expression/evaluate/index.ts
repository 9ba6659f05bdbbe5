export { isDate } from './dates.ts';
export { evaluate } from './evaluate.ts';
export { formatDate } from './locale.ts';
export { parseNumber } from './parse-number.ts';
export { print, tidy } from './values.ts';

export { onlookerFor } from './onlooker.ts';
export { KINDS, Reach, type Target } from './reach.ts';

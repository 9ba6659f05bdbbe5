export { type Exploration, explore } from './explore.ts';
export type { Discovery } from './write-up.ts';

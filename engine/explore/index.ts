export { type Exploration, explore } from './explore.ts';
export { exploreTo } from './way-to.ts';
export type { Discovery } from './write-up.ts';

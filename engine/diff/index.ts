export { reportOf } from './report.ts';
export { type Review, review } from './review.ts';
export type { Hazard } from './saved/hazard.ts';
export type { Version } from './version.ts';

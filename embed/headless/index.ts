export type { CompiledJourney, JourneyTypes, LogEntry, Progress } from '../journey.ts';
export { compileJourney } from './compile-journey.ts';
export { startVisit } from './start-visit.ts';
export type { Field, Problem, Screen, Visit, VisitOptions } from './types.ts';

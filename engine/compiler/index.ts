export { type Compilation, compile } from './compile.ts';
export { type JourneyTypes, typeDeclarations } from './declarations.ts';
export type { Edit, Finding, Fix } from './finding.ts';
export { type Mending, mendJourney } from './fixes/mend-journey.ts';
export { lintJourney } from './lint.ts';
export { filesFrom, type JourneyFiles } from './source/index.ts';
export { validatorsModule } from './validators.ts';

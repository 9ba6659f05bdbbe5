export { type Compilation, compile } from './compile.ts';
export { type JourneyTypes, typeDeclarations } from './declarations.ts';
export type { Finding } from './finding.ts';
export { filesFrom, type JourneyFiles } from './source/index.ts';
export { validatorsModule } from './validators.ts';

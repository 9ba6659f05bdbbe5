export { compileCondition, compileExpression, compileTemplate } from './compile.ts';
export type { Compiled, Names, NameStep, Problem, TemplatePiece } from './contract.ts';
export { splitTemplate } from './parse/template.ts';
export { suggest } from './suggest.ts';
export { childrenOf, walk } from './walk.ts';
export { describeResult, SIGNATURES, usageOf, type Signature } from './signatures/index.ts';

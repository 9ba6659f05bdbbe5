import type { Compiled, Names } from './contract.ts';

type Compile = (source: string, names: Names) => Compiled;

const missing: Compile = () => {
  throw new Error('The expression checker is not written yet.');
};

export const compileExpression: Compile = missing;
export const compileCondition: Compile = missing;
export const compileTemplate: Compile = missing;

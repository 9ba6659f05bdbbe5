import type { Expr } from './ast.ts';
import type { Signature } from './signatures/signature.ts';
import type { Type } from './types/type.ts';

export interface Problem {
  rule: 'expression-syntax' | 'unknown-name' | 'unknown-option' | 'type-mismatch' | 'size-limit';
  message: string;
  /** Into the source string given; for a template, into the whole template. */
  offset: number;
  length: number;
  correction?: Correction;
}

/** What to write instead of the `length` characters from a problem's offset. */
export interface Correction {
  title: string;
  length: number;
  text: string;
  /** Whether the author can have meant nothing else. */
  isCertain: boolean;
}

/** A faulty part becomes a `null` literal of type `any`, so one fault gives one problem. */
export interface Compiled {
  expr: Expr;
  type: Type;
  problems: Problem[];
}

export interface NameStep {
  name: string;
  offset: number;
  length: number;
}

export interface Names {
  /**
   * Called for each root identifier that is not an arrow parameter, with the root and the longest constant path after
   * it: `a.b[0]['c']` is `a`, `b`, `0`, `c`. An index that compiles to a literal counts as constant, and a trailing
   * method name is not part of the path. `used` is how many steps were taken, at least 1; the checker applies the
   * rest as ordinary member reads.
   */
  resolve(path: NameStep[]): { expr: Expr; type: Type; used: number } | { problem: Problem };
  /** The journey's own functions, each name with its prefix. */
  customFunctions?(): Signature[];
  /** Called for each read of a key that its object withholds. The step's name is the read as it is written. */
  noteWithheld?(read: Expr, step: NameStep): void;
}

export type TemplatePiece = { text: string } | { source: string; offset: number };

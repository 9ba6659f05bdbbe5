import type { Expr } from '../../expression/ast.ts';
import type { Rich } from '../../runtime/program/blocks.ts';
import type { Path } from '../finding.ts';
import type { Model } from '../model/model.ts';
import type { Local, Scope } from '../model/scope.ts';

/** A template as its author wrote it, at one place that uses it. */
export interface Written {
  source: string;
  path: Path;
  scope: Scope;
  /** `text` is printed, and `blocks` and `inline` are Markdown. `data` is wording only if something prints it. */
  form: 'data' | 'text' | 'blocks' | 'inline';
}

/** What translating needs to know of a compilation. */
export interface Writings {
  templates: Map<Expr | Rich, Written>;
  /** The list that an `item` is taken from. */
  lists: Map<Local, Pick<Written, 'path' | 'scope'> & { expr: Expr }>;
  /** Set while translations are compiled, which must see a param's text apart from the text around it. */
  keepsParams?: true;
}

const byModel = new WeakMap<Model, Writings>();

export function noteWritings(model: Model, keepsParams?: true): Writings {
  const writings = { templates: new Map(), lists: new Map(), keepsParams };
  byModel.set(model, writings);
  return writings;
}

/** Nothing is noted of a journey that nobody is translating. */
export function writingsOf({ model, isQuiet }: Scope): Writings | undefined {
  return isQuiet ? undefined : byModel.get(model);
}

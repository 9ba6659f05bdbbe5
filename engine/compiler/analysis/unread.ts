import type { Source } from '../../expression/ast.ts';
import type { Model } from '../model/model.ts';

/** The paths that expressions read under one name, such as `config`. */
export function pathsRead({ reads }: Model, from: Source): string[][] {
  const paths: string[][] = [];
  for (const { expr } of reads) if (expr.op === 'read' && expr.from === from) paths.push(expr.path);
  return paths;
}

/** The ids in one of the journey's maps that no expression reads. */
export function unreadIn(model: Model, map: 'values' | 'vars'): string[] {
  const read = new Set(pathsRead(model, map).map(([id]) => id));
  return Object.keys(model.journey[map] ?? {}).filter((id) => !read.has(id));
}

import type * as Format from '../../../schemas/types.ts';
import type { Expr } from '../../expression/ast.ts';
import { ANY, typeOfSchema } from '../../expression/types.ts';
import type { CustomUse } from '../../runtime/program/blocks.ts';
import { rowOf } from '../../runtime/state/state.ts';
import type { Path } from '../finding.ts';
import type { Scope } from '../model/scope.ts';
import { data } from '../resolve/data.ts';
import { text } from '../resolve/sites.ts';

export function compileCustom({ use, props = {} }: Format.CustomBlock, path: Path, scope: Scope): CustomUse {
  const declared = rowOf(scope.model.journey.custom?.blocks, use);
  const entries: [string, Expr][] = [];
  const texts: CustomUse['texts'] = [];
  for (const [name, written] of Object.entries(props)) {
    const at = [...path, 'props', name];
    const schema = rowOf(declared?.props, name);
    if (declared?.texts?.includes(name) && typeof written === 'string') texts.push([name, text(written, at, scope)]);
    else entries.push([name, data(written, at, scope, schema ? typeOfSchema(schema) : ANY).expr]);
  }
  return { use, props: { op: 'object', entries }, texts, ...(declared?.fields && { drawsFields: true }) };
}

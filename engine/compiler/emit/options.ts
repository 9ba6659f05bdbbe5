import type * as Format from '../../../schemas/types.ts';
import type { Expr } from '../../expression/ast.ts';
import { ANY, describeType, listOf } from '../../expression/types.ts';
import type { Option } from '../../runtime/program/blocks.ts';
import type { Path } from '../finding.ts';
import { report } from '../model/model.ts';
import type { FieldNode } from '../model/nodes.ts';
import { assuming, deciding, type Scope } from '../model/scope.ts';
import { constantOf } from '../resolve/constant.ts';
import { data } from '../resolve/data.ts';
import { isPrintable, listing, template, text, texts, whenOf } from '../resolve/sites.ts';

export function compileOption(option: Format.CardOption, path: Path, field: FieldNode, outer: Scope): Option {
  const list =
    'from' in option ? listing(option.from, [...path, 'from'], deciding(outer, field.valueReads)) : undefined;
  const scope = list?.inside(outer) ?? outer;
  const offering = deciding(scope, field.valueReads);
  const when = whenOf(option, path, offering);
  const value = data(option.value === undefined ? '{{item}}' : option.value, [...path, 'value'], offering);
  const wording = texts(option, ['label', 'hint', 'price', 'badge'], path, assuming(scope, when));
  if (!wording.label && !isPrintable(value.type) && !scope.model.gaps.touches(path)) {
    const message = `This option's value is ${describeType(value.type)}, which cannot be its label too. Add a "label".`;
    report(scope, 'type-mismatch', { path }, message);
  }
  const label = wording.label ?? value.expr;
  field.options.push({ path, value: list || value.isFaulty ? undefined : constantOf(value.expr), label, when });
  return {
    ...(list && { from: list.expr }),
    ...(when && { when: when.expr }),
    value: value.expr,
    ...wording,
    label,
    ...(option.features !== undefined && {
      features: compileFeatures(option.features, [...path, 'features'], assuming(scope, when)),
    }),
  };
}

function compileFeatures(features: string | string[], path: Path, scope: Scope): Expr {
  if (Array.isArray(features))
    return { op: 'list', items: features.map((each, index) => text(each, [...path, index], scope)) };
  const { expr, type } = template(features, path, scope, listOf(ANY));
  const message = `Features are texts, but this is ${describeType(type)}. Pick a key from each with .map(x => x.…).`;
  if (!isPrintable(type)) report(scope, 'type-mismatch', { path }, message);
  return expr;
}

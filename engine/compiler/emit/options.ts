import type * as Format from '../../../schemas/types.ts';
import type { Expr } from '../../expression/ast.ts';
import { ANY, describeType, listOf, propertyOf } from '../../expression/types.ts';
import type { Option } from '../../runtime/program/blocks.ts';
import type { Path } from '../finding.ts';
import { report } from '../model/model.ts';
import type { FieldNode } from '../model/nodes.ts';
import { assuming, deciding, type Scope } from '../model/scope.ts';
import { constantOf } from '../resolve/constant.ts';
import { data } from '../resolve/data.ts';
import { isPrintable, listing, template, text, texts, whenOf } from '../resolve/sites.ts';
import { optionsOf } from '../resolve/written.ts';
import { compileActions } from './actions.ts';
import { compileUrl } from './url.ts';

const WORDING = ['label', 'hint', 'price', 'wasPrice', 'badge', 'note', 'selectLabel', 'selectedLabel'] as const;

export function compileOptions(
  source: Parameters<typeof optionsOf>[0],
  key: 'options' | 'extra',
  field: FieldNode,
  scope: Scope,
): Option[] {
  return optionsOf(source, key, field.block.path).map(({ option, path }) => compileOption(option, path, field, scope));
}

function compileOption(option: Format.CardOption, path: Path, field: FieldNode, outer: Scope): Option {
  const list =
    'from' in option ? listing(option.from, [...path, 'from'], deciding(outer, field.valueReads)) : undefined;
  const scope = list?.inside(outer) ?? outer;
  const offering = deciding(scope, field.valueReads);
  const when = whenOf(option, path, offering);
  const value = data(option.value === undefined ? '{{item}}' : option.value, [...path, 'value'], offering);
  const offered = assuming(scope, when);
  const wording = texts(option, WORDING, path, offered);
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
      features: compileFeatures(option.features, [...path, 'features'], offered),
    }),
    ...(option.image !== undefined && { image: compileUrl(option.image, [...path, 'image'], offered, 'fetch') }),
    ...(option.button && { button: compileButton(option.button, [...path, 'button'], offered) }),
  };
}

function compileButton(source: Format.OptionButton, path: Path, outer: Scope): NonNullable<Option['button']> {
  const when = whenOf(source, path, outer);
  const scope = assuming(outer, when);
  return {
    ...(when && { when: when.expr }),
    label: text(source.label, [...path, 'label'], scope),
    actions: compileActions(source.actions, [...path, 'actions'], scope),
  };
}

function compileFeatures(features: NonNullable<Format.CardOption['features']>, path: Path, scope: Scope): Expr {
  if (Array.isArray(features)) {
    const items = features.map((each, index): Expr => {
      if (typeof each === 'string') return text(each, [...path, index], scope);
      return {
        op: 'object',
        entries: Object.entries<Expr>(texts<'label' | 'hint'>(each, ['label', 'hint'], [...path, index], scope)),
      };
    });
    return { op: 'list', items };
  }
  const { expr, type } = template(features, path, scope, listOf(ANY));
  const label = type.kind === 'list' && type.item.kind === 'object' ? propertyOf(type.item, 'label') : undefined;
  const message = `Features are texts, or objects with "label" and "hint", but this is ${describeType(type)}. Pick a key from each with .map(x => x.…).`;
  if (!isPrintable(label ?? type)) report(scope, 'type-mismatch', { path }, message);
  return expr;
}

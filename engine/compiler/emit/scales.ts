import type * as Format from '../../../schemas/types.ts';
import type { Expr } from '../../expression/ast.ts';
import type { ChoiceField } from '../../runtime/program/blocks.ts';
import type { FieldNode } from '../model/nodes.ts';
import type { Scope } from '../model/scope.ts';
import { texts } from '../resolve/sites.ts';

export const rangeOfRating = ({ min = 1, max = 5 }: Format.RatingField): { min: number; max: number } => ({ min, max });

/** A rating runs as radio buttons, with an option for each number. */
export function compileRating(
  source: Format.RatingField,
  field: FieldNode,
  scope: Scope,
): Pick<ChoiceField, 'type' | 'options' | 'scale'> {
  const { path } = field.block;
  const { min, max } = rangeOfRating(source);
  const options = Array.from({ length: max - min + 1 }, (_, index) => {
    const value: Expr = { op: 'literal', value: min + index };
    const label: Expr = { op: 'literal', value: String(min + index) };
    field.options.push({ path, value: min + index, label, when: undefined });
    return { value, label };
  });
  Object.assign(field.constants, { min, max });
  const ends = texts(source, ['minLabel', 'maxLabel'], path, scope);
  return { type: 'radio', options, scale: { look: source.look ?? 'numbers', ...ends } };
}

import type * as Format from '../../../schemas/types.ts';
import type { Path } from '../finding.ts';
import type { ValueNode } from '../model/nodes.ts';

// Some things can be written in several ways. These give each as one list.

/** The path of the block where a field's options are written, which for a grid's row is the grid. */
export const optionsHolder = (fieldPath: Path): Path =>
  fieldPath.at(-2) === 'rows' ? fieldPath.slice(0, -2) : fieldPath;

export function optionsOf(
  field: { options: Format.CardOptions; extra?: Format.Option[] },
  key: 'options' | 'extra',
  fieldPath: Path,
): { option: Format.CardOption; path: Path }[] {
  const written = field[key] ?? [];
  const path = [...optionsHolder(fieldPath), key];
  if (!Array.isArray(written)) return [{ option: written, path }];
  return written.map((option, index) => ({ option, path: [...path, index] }));
}

export function rowsOfValue({ source, path }: ValueNode): (Format.ValueRow & { path: Path; valuePath: Path })[] {
  if (source === null || typeof source !== 'object' || Array.isArray(source)) {
    return [{ value: source, path, valuePath: path }];
  }
  if ('value' in source) return [{ value: source.value, path, valuePath: [...path, 'value'] }];
  return source.first.map((row, index) => {
    const rowPath = [...path, 'first', index];
    return { ...row, path: rowPath, valuePath: [...rowPath, 'value'] };
  });
}

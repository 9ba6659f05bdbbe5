import type * as Format from '../../../schemas/types.ts';

/** A grid's rows as the ordinary choices that they are, each with a name relative to the grid's. */
export function rowFields({ rows, options, multiple, optional }: Format.GridBlock): Format.Field[] {
  return rows.map((row) => ({ type: multiple ? 'checkboxes' : 'radio', optional, ...row, options }));
}

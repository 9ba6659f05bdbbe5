import type { Columns, Read } from '../../expression/ast.ts';

function openColumns(columns: Columns): Columns {
  const open = Object.entries(columns).filter(([, inner]) => inner !== 'sensitive');
  return Object.fromEntries(
    open.map(([name, inner]) => [name, typeof inner === 'string' ? inner : openColumns(inner)]),
  );
}

export function withoutSensitiveColumns(read: Read): Read {
  return read.columns ? { ...read, columns: openColumns(read.columns) } : read;
}

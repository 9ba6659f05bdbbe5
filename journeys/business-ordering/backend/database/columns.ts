import type { ColumnDefinitionBuilder } from 'kysely';

export function required(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return column.notNull();
}

/** The row goes when its cart does. */
export function ofCart(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return column.notNull().references('carts.id').onDelete('cascade');
}

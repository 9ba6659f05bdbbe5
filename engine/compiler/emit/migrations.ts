import type * as Format from '../../../schemas/types.ts';
import type { Mapping, Migration } from '../../runtime/migrations/migration.ts';
import { nameAfter } from '../../runtime/migrations/names.ts';
import type { Program } from '../../runtime/program/program.ts';
import type { Model } from '../model/model.ts';
import type { FieldNode } from '../model/nodes.ts';

function asWritten(source: Format.Migration): Migration {
  const { version, drop = [], rename = {}, map = {}, askAgain = [], renameSteps = {} } = source;
  const mappings = Object.entries(map).map(([name, pairs]) => ({ name, pairs }));
  return { version, drop, rename, map: mappings, askAgain, renameSteps };
}

/** In the order in which they are written, which lint holds to be that of their versions. */
export const writtenMigrations = ({ journey }: Model): Migration[] => (journey.migrations ?? []).map(asWritten);

/** The fields of this name or, for a grid or another group, those directly in it. */
export function fieldsMapped({ fields }: Model, name: string | undefined): FieldNode[] {
  const named = fields.filter(({ fullName }) => fullName === name);
  return named.length > 0 ? named : fields.filter(({ fullName }) => fullName.replace(/\.[^.]*$/, '') === name);
}

function fitted(mapping: Mapping, later: Migration[], model: Model): Mapping {
  const name = nameAfter(later, mapping.name);
  const [field] = fieldsMapped(model, name);
  if (!field) return mapping;
  const isList = field.source.type === 'checkboxes' || field.source.type === 'quantities';
  return {
    ...mapping,
    ...(field.fullName !== name && { name: `${mapping.name}.*` }),
    ...(isList && { order: field.options.flatMap(({ value }) => (value === undefined ? [] : [value])) }),
  };
}

export function compileMigrations(model: Model): Pick<Program, 'migrations'> {
  const migrations = writtenMigrations(model).map((migration, at, all) => ({
    ...migration,
    map: migration.map.map((mapping) => fitted(mapping, all.slice(at + 1), model)),
  }));
  return migrations.length > 0 ? { migrations } : {};
}

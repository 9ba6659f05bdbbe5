import type { Selectable } from 'kysely';
import { isList, isObject, type Json, type JsonObject } from '../../../engine/expression/json.ts';
import type { Program } from '../../../engine/runtime/index.ts';
import { migrateAnswers } from '../../../engine/runtime/migrations/answers.ts';
import { since } from '../../../engine/runtime/migrations/migration.ts';
import { fullNameAfter, nameIn, withoutRows } from '../../../engine/runtime/migrations/names.ts';
import { valueAfter } from '../../../engine/runtime/migrations/values.ts';
import { isField, type Outline } from '../../../engine/runtime/program/outline.ts';
import type { Keyring } from '../keyring.ts';
import type { RecordTables } from '../tables.ts';
import { leftBehind } from './left-behind.ts';

export type StoredRow = Omit<Selectable<RecordTables['server_submissions']>, `${string}_hash`>;

/** A submission in the names and values of the journey as it is now. */
export interface Exported {
  reference: string;
  storedAt: string;
  /** The version that it was stored under. */
  version: number;
  locale: string;
  answers: JsonObject;
  /** By full name. */
  sensitive?: JsonObject;
  /** What the migrations since then leave behind, by the full names that it was stored under. */
  dropped?: JsonObject;
  /** There if it has sensitive answers that are not shown. */
  sensitiveWithheld?: true;
}

const isEmpty = (object: JsonObject): boolean => Object.keys(object).length === 0;

/** Without a keyring, sensitive answers are withheld, even those that were stored before they were marked so. */
export function createExporter(program: Program, outline: Outline, keyring?: Keyring): (row: StoredRow) => Exported {
  const fields = [...outline.blocks.values()].flatMap(({ block }) => (isField(block) ? block : []));
  const sensitiveNames = new Set(fields.filter((field) => field.sensitive).map(({ id }) => nameIn(id)));

  return (row) => {
    const { reference, version, locale } = row;
    const migrations = since(program, version);
    let isWithheld = !keyring && row.sensitive !== null;

    function withheld(value: Json, name: string): Json {
      if (isList(value)) return value.map((item) => withheld(item, name));
      if (!isObject(value)) return value;
      const members = Object.entries(value).flatMap(([key, inner]): [string, Json][] => {
        const isSensitive = sensitiveNames.has(fullNameAfter(migrations, name + key) ?? '');
        isWithheld ||= isSensitive;
        return isSensitive ? [] : [[key, withheld(inner, `${name}${key}.`)]];
      });
      return Object.fromEntries(members);
    }

    const parsed = JSON.parse(row.answers) as JsonObject;
    const stored = keyring || sensitiveNames.size === 0 ? parsed : (withheld(parsed, '') as JsonObject);
    const decrypted = keyring && row.sensitive !== null ? keyring.decrypt(row, row.sensitive) : {};
    const sensitive = Object.fromEntries(
      Object.entries(decrypted).flatMap(([name, value]): [string, Json][] => {
        const [now, after] = [fullNameAfter(migrations, name), valueAfter(migrations, withoutRows(name), value)];
        return now === undefined || after === null ? [] : [[now, after]];
      }),
    );
    const dropped = migrations.length > 0 ? leftBehind(migrations, { ...stored, ...decrypted }) : {};
    return {
      reference,
      storedAt: row.stored_at,
      version,
      locale,
      answers: migrateAnswers(program, version, stored),
      ...(!isEmpty(sensitive) && { sensitive }),
      ...(!isEmpty(dropped) && { dropped }),
      ...(isWithheld && { sensitiveWithheld: true }),
    };
  };
}

import { isObject, type JsonObject } from '../../expression/json.ts';
import type { Program } from '../program/program.ts';
import { since } from './migration.ts';
import { fullNameAfter } from './names.ts';
import { valueAfter } from './values.ts';

/** Answers, nested by name, as they were given under `version`, brought forward to this program's. They may be anything. */
export function migrateAnswers(program: Program, version: number, answers: JsonObject): JsonObject {
  const migrated = valueAfter(since(program, version), '', answers);
  return isObject(migrated) ? migrated : {};
}

/** A full name such as `rows.0.name`, as it is now; `undefined` if it was dropped. */
export function migrateName(program: Program, version: number, name: string): string | undefined {
  return fullNameAfter(since(program, version), name);
}

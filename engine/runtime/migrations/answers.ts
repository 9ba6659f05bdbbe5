import type { JsonObject } from '../../expression/json.ts';
import type { Program } from '../program/program.ts';

/** Answers, nested by name, as they were given under `version`, brought forward to this program's. */
export function migrateAnswers(_program: Program, _version: number, answers: JsonObject): JsonObject {
  return answers;
}

/** A full name such as `rows.0.name`, as it is now; `undefined` if it was dropped. */
export function migrateName(_program: Program, _version: number, name: string): string | undefined {
  return name;
}

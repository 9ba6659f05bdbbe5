import { isObject, member, type Json, type JsonObject } from '../../engine/expression/json.ts';
import { readFiles } from '../../engine/runtime/fields/files.ts';
import type { Program } from '../../engine/runtime/index.ts';
import { migrateName } from '../../engine/runtime/migrations/answers.ts';
import { fieldsCalled } from '../../engine/runtime/migrations/heirs.ts';
import { nameIn } from '../../engine/runtime/migrations/names.ts';
import type { Outline } from '../../engine/runtime/program/outline.ts';
import { isLocale } from '../../engine/submission/read-submission.ts';
import { RequestError } from '../request-error.ts';

/** The parts of a saved visit that the server reads. The browser checks the rest when it takes the visit up. */
export type Visit = JsonObject & {
  version: number;
  visit: JsonObject & { id: string; locale: string };
  entries: JsonObject;
};

export function readVisit(program: Program, sent: Json): Visit {
  const visit = member(sent, 'visit');
  const isWhole =
    Number.isSafeInteger(member(sent, 'version')) &&
    isObject(member(sent, 'entries')) &&
    isLocale(member(visit, 'locale')) &&
    [member(visit, 'id'), member(sent, 'screen')].every((value) => typeof value === 'string' && value !== '');
  if (isWhole && member(sent, 'journey') === program.id) return sent as Visit;
  throw new RequestError(400, 'INVALID_VISIT', `The request's "visit" is not a saved visit to this journey.`);
}

const rowsIn = (table: Json | undefined): [string, Json][] => Object.entries(isObject(table) ? table : {});

/** Leaves the visit in its own version, whose keys are judged by what they have become. */
export function withoutSensitive(program: Program, outline: Outline, saved: Visit): Visit {
  function isSensitive(key: string, version = saved.version): boolean {
    const name = migrateName(program, version, nameIn(key));
    return name !== undefined && fieldsCalled(outline, name).some(({ block }) => block.sensitive);
  }
  const kept = (table: Json | undefined, isLeftOut = isSensitive): JsonObject =>
    Object.fromEntries(rowsIn(table).filter(([key]) => !isLeftOut(key)));
  const isSensitiveAside = (label: string): boolean => isSensitive(label.replace(/^\d+ /, ''), parseInt(label));

  const lost = Object.keys(saved.entries).filter((key) => isSensitive(key));
  const { frozen, rejections, aside, secrets } = saved;
  return {
    ...saved,
    entries: kept(saved.entries),
    ...(lost.length > 0 && {
      secrets: Object.fromEntries([...lost.map((key): [string, Json] => [key, { lost: true }]), ...rowsIn(secrets)]),
      // A server that refused a sensitive answer may have quoted it.
      failures: {},
    }),
    ...(isObject(frozen) && { frozen: { ...frozen, answers: kept(frozen.answers) } }),
    ...(rejections !== undefined && { rejections: kept(rejections) }),
    ...(aside !== undefined && { aside: kept(aside, isSensitiveAside) }),
  };
}

export function fileIdsIn({ entries }: Visit): string[] {
  return Object.values(entries).flatMap((entry) => readFiles(member(entry, 'raw')).map(({ id }) => id));
}

import { isObject } from '../../expression/json.ts';
import { migrateVisit } from '../migrations/visit.ts';
import type { Setting } from '../model/world.ts';
import { BLANK_STATE, type Entry, type State } from '../state/state.ts';
import { ASIDE, SAVED_FORMAT, type SavedVisit } from './save.ts';

type Check = (value: unknown) => boolean;

const isText: Check = (value) => typeof value === 'string';
const isWhole: Check = (value) => Number.isSafeInteger(value);
const isGiven: Check = (value) => value !== undefined;
const isTrue: Check = (value) => value === true;
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
const isTexts = listOf(isText);
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const nullable =
  (check: Check): Check =>
  (value) =>
    value === null || check(value);
const tableOf =
  (check: Check): Check =>
  (value) =>
    isObject(value) && !Object.hasOwn(value, '__proto__') && Object.values(value).every(check);
const shape =
  (checks: Record<string, Check>): Check =>
  (value) =>
    isObject(value) && Object.entries(checks).every(([key, check]) => check(value[key]));

const isLocale: Check = (value) => typeof value === 'string' && Intl.getCanonicalLocales(value).length > 0;
const hasValue = shape({ value: isGiven });
const isOwner = shape({ step: isText, watched: isObject });
const isEntry: Check = shape({
  raw: isGiven,
  chosen: optional(hasValue),
  editing: optional(shape({ previous: isGiven, undo: nullable((value) => isEntry(value)) })),
});
const isMigration = shape({
  version: isWhole,
  drop: isTexts,
  rename: tableOf(isText),
  map: listOf(shape({ name: isText, pairs: listOf(shape({ from: isGiven, to: isGiven })) })),
  askAgain: isTexts,
  renameSteps: tableOf(isText),
});

// Written out, because a schema library would weigh more than the rest of the runtime in a visitor's browser.
const CHECKS: Record<keyof SavedVisit, Check> = {
  format: (value) => value === SAVED_FORMAT,
  journey: isText,
  version: isWhole,
  visit: shape({ id: isText, path: isText, query: isObject, referrer: isText, locale: isLocale, start: isText }),
  screen: isText,
  serial: isWhole,
  returnTo: nullable(isText),
  lastMain: optional(isText),
  frozen: nullable(shape({ screen: isText, open: isTexts, reached: isTexts, complete: isTexts, answers: isObject })),
  entries: tableOf(isEntry),
  fields: optional(tableOf(shape({ marks: isTexts, basis: optional(isTexts), rows: optional(isWhole) }))),
  migrations: optional(listOf(isMigration)),
  aside: optional(tableOf(isEntry)),
  secrets: tableOf((value) => shape({ lost: isTrue })(value) || shape({ sentBy: isText })(value)),
  vars: isObject,
  results: tableOf(shape({ value: isGiven, owner: optional(isOwner) })),
  failures: tableOf(shape({ count: isWhole, error: isObject })),
  submitted: tableOf(isObject),
  visited: tableOf(isTrue),
  flagged: tableOf(isTrue),
  rejections: tableOf(shape({ message: isText, of: optional(hasValue), owner: optional(isOwner) })),
  stays: tableOf(isText),
  pinned: tableOf(nullable(isText)),
  writeKeys: tableOf(shape({ key: isText })),
};

const isSavedVisit = (value: unknown): value is SavedVisit => shape(CHECKS)(value);

function parse(text: string): SavedVisit | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isSavedVisit(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/**
 * `undefined` for anything but a whole visit to this journey. If the journey has changed since, the visit is brought to
 * this version, answers to questions that it still asks are kept, and the guards find whichever step is now incomplete.
 */
export function restoreState(setting: Setting, text: string): State | undefined {
  const { program, outline } = setting;
  const saved = parse(text);
  if (saved?.journey !== program.id) return undefined;
  const { format, journey, version, fields, migrations, ...current } = migrateVisit(setting, saved);
  const { entries: flat, aside = {}, lastMain, ...rest } = current;
  const kept = Object.fromEntries(Object.entries(rest).filter(([key]) => Object.hasOwn(CHECKS, key))) as typeof rest;
  const { frozen, visit } = kept;
  if (frozen && !(outline.screens.get(frozen.screen)?.screen.final && frozen.open.includes(frozen.screen)))
    return undefined;
  const entries = new Map<string, Record<string, Entry>>();
  for (const [key, entry] of Object.entries(flat)) {
    const screen = outline.blocks.get(key.split('@')[0] ?? '')?.step.screen.id;
    if (screen !== undefined) entries.set(screen, Object.assign(entries.get(screen) ?? {}, { [key]: entry }));
  }
  if (Object.keys(aside).length > 0) entries.set(ASIDE, aside);
  const start = (program.start.find(({ go }) => go === visit.start) ?? program.start.at(-1))?.go ?? '';
  return {
    ...BLANK_STATE,
    ...kept,
    screen: kept.screen === '' || outline.screens.has(kept.screen) ? kept.screen : start,
    lastMain: outline.screens.get(lastMain ?? kept.screen)?.screen.main ? (lastMain ?? kept.screen) : null,
    visit: { ...visit, start },
    entries: Object.fromEntries(entries),
  };
}

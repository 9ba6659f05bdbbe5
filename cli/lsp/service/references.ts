import type { Scope } from '../../../engine/compiler/model/scope.ts';
import { fieldsOf, follow } from '../../../engine/compiler/model/slots.ts';
import { jsonFilesIn } from '../../../engine/compiler/source/folders.ts';
import { isObject, type Json, member } from '../../../engine/expression/json.ts';
import { unifyAll } from '../../../engine/expression/types.ts';
import type { Cursor } from './cursor.ts';
import { optionsFor, subjectOf } from './expression/meaning.ts';
import { callIdsIn, callNamed, entriesOf, everyCall, fieldNamed, fieldsIn, identified } from './ids.ts';
import { screensOf, targetsIn, variablesOf } from './ids.ts';
import { contentOf } from './json/tokens.ts';
import { FRAGMENTS } from './layout.ts';
import { detailsIn, dialogsIn, everyOpenable } from './openables.ts';
import { operationsOf } from './operations.ts';
import { type Subject, textsOf } from './subjects.ts';

/** What a key or a text may name. */
export interface Reference {
  choices: (scope: Scope, cursor: Cursor) => Subject[];
  /** For names that are valid without being among the choices. */
  find?: (name: string, scope: Scope) => Subject[];
}

const SCREEN: Reference = { choices: ({ model }) => screensOf(model) };
const FIELD: Reference = { choices: (scope) => fieldsIn(scope), find: fieldNamed };
const CALL: Reference = { choices: (scope) => callIdsIn(scope).flatMap((id) => callNamed(id, scope)), find: callNamed };
const OPENABLE: Reference = { choices: everyOpenable };
const findTarget: Reference['find'] = (name, scope) => subjectOf(name, name.replace(/\.(\d+)(?=\.|$)/g, '[$1]'), scope);
const TARGET: Reference = { choices: targetsIn, find: findTarget };

const FRAGMENT: Reference = { choices: (_, cursor) => fragmentsFor(cursor) };
const ANY_CALL: Reference = { choices: ({ model }) => everyCall(model) };
const ANY_FIELD: Reference = {
  choices: (scope, { spot }) => fieldsIn(scope, /\.(\d+)/.exec(contentOf(spot.token))?.[1] ?? '0'),
  find: fieldNamed,
};

/**
 * By place: a format key, then `[]` for an item of its list, or `{}` for a key of its object and `{}:` for that key's
 * value. A place that begins with the name of its owner's schema wins.
 */
const IN_JOURNEY: Readonly<Record<string, Reference>> = {
  start: SCREEN,
  next: SCREEN,
  go: SCREEN,
  'screens[]': SCREEN,
  call: CALL,
  token: CALL,
  open: OPENABLE,
  close: OPENABLE,
  run: { choices: ({ model }) => entriesOf(model, 'actions', 'a list of actions') },
  use: { choices: ({ model }) => entriesOf(model, 'parts', 'a part') },
  api: { choices: ({ model }) => entriesOf(model, 'apis', 'an API') },
  operation: {
    choices: ({ model }, cursor) => operationsOf(model, cursor.files, textsOf(holderOf(cursor, 1), 'api')[0]),
  },
  'params{}': { choices: paramsOf },
  field: FIELD,
  focus: FIELD,
  'StepRule.focus': { choices: (scope) => [...fieldsIn(scope), ...detailsIn(scope)] },
  set: TARGET,
  clear: TARGET,
  into: { choices: ({ model }) => variablesOf(model), find: findTarget },
};

const IN_SCENARIO: Readonly<Record<string, Reference>> = {
  screen: SCREEN,
  dialog: { choices: dialogsIn },
  extends: FRAGMENT,
  'extends[]': FRAGMENT,
  focus: ANY_FIELD,
  'requested{}': ANY_CALL,
  'replies{}': ANY_CALL,
  'sent{}': ANY_CALL,
  'answer{}': ANY_FIELD,
  'errors{}': ANY_FIELD,
  'answer{}:': { choices: answersFor },
  'answer{}:[]': { choices: answersFor },
};

export function referenceAt({ role: { key, rest, owner }, spot, isScenario }: Cursor): Reference | undefined {
  if (spot.isKey && rest.length === 0) return undefined;
  const steps = rest.map((step) => (typeof step === 'number' ? '[]' : '{}:')).join('');
  const place = key + (spot.isKey ? steps.slice(0, -1) : steps);
  const references = isScenario ? IN_SCENARIO : IN_JOURNEY;
  return references[`${owner.definition}.${place}`] ?? references[place];
}

/** The object or list that lies so many levels above the cursor. */
export function holderOf({ content, spot }: Cursor, levels: number): Json {
  return spot.path.slice(0, -levels).reduce(member, content);
}

/** The params that a part has a default for, or that another use of it gives. */
function paramsOf({ model }: Scope, cursor: Cursor): Subject[] {
  const [id] = textsOf(holderOf(cursor, 2), 'use');
  const names = model.uses.flatMap((use) => (use.id === id ? [...use.params.keys(), ...use.paramsRead] : []));
  return names.map((name) =>
    identified(name, 'a param', { notes: [], places: [{ path: ['parts', id ?? '', 'params', name] }] }),
  );
}

function fragmentsFor({ files }: Cursor): Subject[] {
  return jsonFilesIn(files, FRAGMENTS).map(({ id, file }) =>
    identified(`shared/${id}`, 'a fragment', { notes: [], places: [{ path: [], document: file }] }),
  );
}

function answersFor({ model }: Scope, { role }: Cursor): Subject[] {
  const segments = String(role.rest[0]).split('.');
  const { slots, depth } = follow({ root: model.answers, repeat: undefined, path: [] }, segments);
  return depth < segments.length ? [] : optionsFor(unifyAll(slots.map(model.types.slot)), fieldsOf(slots));
}

/** The columns of a scenario's `examples`. */
export function columnsOf({ content }: Cursor): string[] {
  const rows = member(content, 'examples');
  return Array.isArray(rows) ? rows.flatMap((row) => (isObject(row) ? Object.keys(row) : [])) : [];
}

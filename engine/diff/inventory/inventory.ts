import type { Origins } from '../../compiler/origins.ts';
import type { Expr } from '../../expression/ast.ts';
import type { JsonObject } from '../../expression/json.ts';
import type { Outline } from '../../runtime/program/outline.ts';
import type { Program } from '../../runtime/program/program.ts';
import { code } from '../markdown.ts';
import { type BlockItem, blocksOf } from './blocks.ts';
import { createItem, createRow, formula, type Item, type Note, noteAll, type Notes } from './item.ts';
import { asCode, asExpression, asKeys, asList, asPlain, asState, asTemplate, asText, leavesOf } from './notes.ts';
import { type RequestItem, requestsOf } from './requests.ts';
import { shellItem } from './shell.ts';
import { dialogItem, routeRow, screenItem } from './steps.ts';

/** A program as the things that a reviewer knows it by, each list in journey order. */
export interface Inventory {
  program: Program;
  journey: Item;
  shell: Item;
  /** The screens, then the dialogs. */
  screens: Item[];
  blocks: BlockItem[];
  requests: RequestItem[];
  /** Values, variables and settings. */
  named: Item[];
}

/** `doing` is what the call is for, as in "logging events". */
const asService =
  (doing: string): Note<NonNullable<Program['logging' | 'text']>> =>
  ({ when, call }, item) => {
    const state = `${doing} with request ${code(call.id)}${when ? ` when ${formula(when)}` : ''}`;
    asState('requests', state, `not ${doing}`)(true, item);
  };

const MESSAGES: Notes<NonNullable<Program['messages']>> = {
  failed: asTemplate('wording', 'message for a failed request'),
  crashed: asTemplate('wording', 'message for a page that breaks'),
};

const JOURNEY: Notes<Program> = {
  screens: null,
  dialogs: null,
  shell: null,
  tokens: null,
  server: null,
  functions: (names, item) => asCode('journey', 'list of custom functions')(names.join(', '), item),
  translations: null,
  migrations: null,
  limits: null,
  config: null,
  vars: null,
  values: null,
  id: asCode('journey', 'id'),
  version: asPlain('journey', 'version'),
  title: asText('journey', 'title'),
  locale: asCode('journey', 'locale'),
  currency: asCode('journey', 'currency'),
  start: asList('way to start', routeRow, { isFirstMatch: true }),
  startAfresh: asState(
    'routes',
    'beginning a new visit at each link to its start',
    'resuming a visit at a link to its start',
  ),
  errorFocus: (_, item) =>
    asState(
      'journey',
      'moving the cursor to the first wrong answer',
      'moving the cursor to the list of errors',
    )(true, item),
  logging: asService('logging events'),
  text: asService('fetching its wording'),
  messages: (messages, item) => noteAll(messages, MESSAGES, item),
  hosts(hosts, item) {
    for (const host of hosts)
      asState('settings', `allowed to reach ${code(host)}`, `not allowed to reach ${code(host)}`)(true, item);
  },
};

function valueItem([id, expr]: [string, Expr]): Item {
  const item = createItem('value', 'values', `value ${code(id)}`, id);
  const rows: Item[] = [];
  let rest = expr;
  for (; rest.op === 'if'; rest = rest.else) rows.push(createRow('values', `give ${formula(rest.then)}`, rest.test));
  if (rows.length === 0) asKeys('values', 'formula', 'key')(rest, item);
  else rows.push(createRow('values', `give ${formula(rest)}`, undefined, 'default'));
  item.lists.set('row', { noun: 'row', isFirstMatch: true, entries: rows });
  return item;
}

function settingItems(config: JsonObject): Item[] {
  const leaves = Object.keys(config).length === 0 ? [] : leavesOf({ op: 'literal', value: config });
  return leaves.map(([path, value]) => {
    const item = createItem('setting', 'settings', `setting ${code(path)}`, path);
    asExpression('settings', 'value')(value, item);
    return item;
  });
}

export function inventoryOf(program: Program, outline: Outline, origins: Origins): Inventory {
  const variables = Object.entries(program.vars).map(([id, value]) => {
    const item = createItem('variable', 'values', `variable ${code(id)}`, id);
    asKeys('values', 'default')({ op: 'literal', value }, item);
    return item;
  });
  return {
    program,
    journey: noteAll(program, JOURNEY, createItem('journey', 'journey', 'the journey')),
    shell: shellItem(program),
    screens: [...program.screens.map(screenItem), ...(program.dialogs ?? []).map(dialogItem)],
    blocks: blocksOf(program, origins),
    requests: requestsOf(program, outline, origins.calls),
    named: [...Object.entries(program.values).map(valueItem), ...variables, ...settingItems(program.config)],
  };
}

import { writeUrl } from '../../describe/text.ts';
import type { Expr } from '../../expression/ast.ts';
import type { Route, Screen, Step } from '../../runtime/program/program.ts';
import { code } from '../markdown.ts';
import { asActions } from './actions.ts';
import { createItem, createRow, formula, type Item, noteAll, type Notes, words } from './item.ts';
import { asCode, asCondition, asList, asState, asTemplate } from './notes.ts';

function outcomeOf(route: Route): string {
  if ('go' in route) return `go to ${code(route.go)}`;
  if ('leave' in route) return `leave for ${code(writeUrl(route.leave))}`;
  return `stay with the message ${words(route.stay)}${route.field === undefined ? '' : ` on ${code(route.field)}`}`;
}

export const routeRow = (route: Route): Item =>
  createRow('routes', outcomeOf(route), route.when, route.when ? undefined : 'default');

export const STEP: Notes<Step> = {
  step: null,
  blocks: null,
  mentions: null,
  sends: null,
  wipes: null,
  title: asTemplate('screens', 'title'),
  submitLabel: asTemplate('wording', 'label of its button'),
  onEnter: asActions('on arrival'),
  submit: asActions('on submit'),
  watch: asList('thing to watch', (expr: Expr) => createRow('actions', formula(expr), undefined)),
};

const SCREEN: Notes<Screen> = {
  ...STEP,
  main: null,
  form: null,
  path: asCode('screens', 'path'),
  final: asState('screens', 'final', 'not final'),
  openWhen: asCondition('routes', 'open as a side trip', 'not a side trip'),
  next: asList('branch', routeRow, { isFirstMatch: true }),
};

export function screenItem(screen: Screen): Item {
  return noteAll(screen, SCREEN, createItem('screen', 'screens', `screen ${code(screen.step)}`, screen.step));
}

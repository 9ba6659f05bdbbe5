import { writeExpression } from '../../describe/expression.ts';
import { writeUrl } from '../../describe/text.ts';
import type { Expr } from '../../expression/ast.ts';
import type { Dialog, Route, Screen, Step, StepRule } from '../../runtime/program/program.ts';
import { code } from '../markdown.ts';
import { asActions, openableOf, questionOf } from './actions.ts';
import { createItem, createRow, formula, type Item, type Note, noteAll, type Notes, words } from './item.ts';
import { asCode, asCondition, asDuration, asExpression, asList, asPlain, asState, asTemplate } from './notes.ts';

function outcomeOf(route: Route): string {
  if ('go' in route) return `go to ${code(route.go)}`;
  if ('leave' in route) return `leave for ${code(writeUrl(route.leave))}`;
  return `stay with the message ${words(route.stay)}${route.field === undefined ? '' : ` on ${code(route.field)}`}`;
}

export const routeRow = (route: Route): Item =>
  createRow('routes', outcomeOf(route), route.when, route.when ? undefined : 'default');

const RULE: Notes<StepRule> = {
  test: asExpression('rules', 'test'),
  when: asCondition('rules', 'checked'),
  message: asTemplate('wording', 'message'),
  focus(focus, item) {
    const target = 'block' in focus ? openableOf(focus) : questionOf(focus);
    asState('rules', `pointing at ${target}`, 'pointing at nothing')(true, item);
  },
  afterMs: asDuration('rules', 'pause before the cursor moves'),
};

/** A step's or a question's. */
export const ruleItem = (rule: StepRule): Item =>
  noteAll(rule, RULE, createItem('rule', 'rules', formula(rule.test), writeExpression(rule.test)));

const asLabelOf =
  (control: string): Note<Expr | false> =>
  (label, item) =>
    label === false
      ? asState('screens', `without its ${control}`, `with its ${control}`)(true, item)
      : asTemplate('wording', `label of its ${control}`)(label, item);

export const STEP: Notes<Step> = {
  step: null,
  blocks: null,
  mentions: null,
  sends: null,
  wipes: null,
  title: asTemplate('screens', 'title'),
  submitLabel: asLabelOf('button'),
  submitWhen: asCondition('rules', 'ready to submit'),
  errorTitle: asTemplate('wording', 'heading of its list of errors'),
  rules: asList('rule', ruleItem),
  onEnter: asActions('on arrival'),
  submit: asActions('on submit'),
  watch: asList('thing to watch', (expr: Expr) => createRow('actions', formula(expr), undefined)),
};

const SCREEN: Notes<Screen> = {
  ...STEP,
  main: null,
  form: null,
  path: asCode('screens', 'path'),
  aliases(paths, item) {
    for (const path of paths) {
      const from = path === '/*' ? 'any unknown path' : code(path);
      asState('routes', `reached from ${from}`, `not reached from ${from}`)(true, item);
    }
  },
  history(history, item) {
    const state = history === 'hold' ? "holding the visitor on the browser's Back" : 'replacing the page before it';
    asState('routes', state, "a page of its own in the browser's history")(true, item);
  },
  backLabel: asLabelOf('Back link'),
  final: asState('screens', 'final', 'not final'),
  openWhen: asCondition('routes', 'open as a side trip', 'not a side trip'),
  next: asList('branch', routeRow, { isFirstMatch: true }),
};

const DIALOG: Notes<Dialog> = {
  ...STEP,
  form: null,
  onEnter: asActions('on opening'),
  onClose: asActions('on being dismissed'),
  size: asPlain('wording', 'size'),
  closeLabel: asTemplate('wording', 'label of its closing button'),
};

export function dialogItem(dialog: Dialog): Item {
  return noteAll(dialog, DIALOG, createItem('dialog', 'screens', `dialog ${code(dialog.step)}`, dialog.step));
}

export function screenItem(screen: Screen): Item {
  return noteAll(screen, SCREEN, createItem('screen', 'screens', `screen ${code(screen.step)}`, screen.step));
}

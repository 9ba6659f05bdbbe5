import type * as Format from '../../../schemas/types.ts';
import type { Step, StepRule } from '../../runtime/program/program.ts';
import type { Path } from '../finding.ts';
import type { StepNode } from '../model/nodes.ts';
import { assuming, collecting, deciding, type Scope, vary } from '../model/scope.ts';
import { figures } from '../resolve/figures.ts';
import { namedFocus } from '../resolve/openables.ts';
import { condition, expression, text, texts, whenOf } from '../resolve/sites.ts';
import { compileActions } from './actions.ts';

/** Its `mentions`, `sends` and `wipes` are left empty: they depend on every other step. */
export function stepOf(node: StepNode, compileBlocks: () => Step['blocks']): Step {
  const { source, path } = node;
  const { submitLabel, submitWhen, rules } = source;
  const at = (...keys: Path): Path => [...path, ...keys];
  const scope = vary(node.scope, { block: node.block });
  const allowed = submitWhen === undefined ? undefined : condition(submitWhen, at('submitWhen'), scope);
  const submitting = vary(collecting(assuming(scope, allowed), node.submitReads), { submitOf: node, validated: node });
  const watching = deciding(scope, node.watchReads);
  return {
    step: node.id,
    title: text(source.title, at('title'), scope),
    ...(submitLabel !== undefined && {
      submitLabel: submitLabel !== false && text(submitLabel, at('submitLabel'), scope),
    }),
    ...(allowed && { submitWhen: allowed.expr }),
    ...texts(source, ['errorTitle'], path, scope),
    ...(rules && { rules: rules.map((rule, index) => compileRule(rule, at('rules', index), node, scope)) }),
    blocks: compileBlocks(),
    onEnter: compileActions(source.onEnter, at('onEnter'), scope),
    submit: compileActions(source.submit, at('submit'), submitting),
    mentions: [],
    watch: (source.watch ?? []).map((watched, index) => expression(watched, at('watch', index), watching).expr),
    sends: [],
    wipes: [],
  };
}

function compileRule(rule: Format.StepRule, path: Path, step: StepNode, scope: Scope): StepRule {
  const judging = vary(deciding(scope, step.ruleReads), { ruled: step });
  const when = whenOf(rule, path, judging);
  const test = condition(rule.test, [...path, 'test'], assuming(judging, when));
  const focus = rule.focus === undefined ? undefined : namedFocus(rule.focus, [...path, 'focus'], scope);
  return {
    ...(when && { when: when.expr }),
    test: test.expr,
    message: text(rule.message, [...path, 'message'], assuming(assuming(scope, when), test, false)),
    ...(focus && { focus }),
    ...figures(rule, ['afterMs'], path, scope),
  };
}

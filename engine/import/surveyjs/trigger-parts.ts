import type { Source } from '../source.ts';
import { constant, type Term } from '../terms.ts';
import { asRead, printed } from './loose.ts';
import { filled, type Scope } from './model.ts';
import { conditionFrom, translate } from './translate.ts';

export const triggerTypeOf = (trigger: Source): string =>
  (trigger.get('type')?.text() ?? '').toLowerCase().replace(/trigger$/, '');

/** The name that a trigger sets, in small letters. */
export function targetOf(trigger: Source): string | undefined {
  const sets = ['setvalue', 'copyvalue', 'runexpression'].includes(triggerTypeOf(trigger));
  return sets ? filled(trigger, 'setToName')?.text()?.toLowerCase() : undefined;
}

/** Older surveys give a trigger a name, an operator and a value instead of an expression. */
export function firingOf(trigger: Source, scope: Scope): Term | undefined {
  const expression = filled(trigger, 'expression');
  if (expression) return conditionFrom(expression, scope);
  const name = filled(trigger, 'name')?.text();
  if (name === undefined) return constant(true);
  const operator = trigger.get('operator')?.text() ?? 'equal';
  const value = printed(trigger.get('value')?.value() ?? null).replace(/['"]/g, '\\$&');
  return conditionFrom(trigger, scope, `{${name}} ${operator} ${operator.endsWith('empty') ? '' : `'${value}'`}`);
}

export function assignmentOf(trigger: Source, scope: Scope): { when: Term; to: Term } | undefined {
  const when = firingOf(trigger, scope);
  const type = triggerTypeOf(trigger);
  const from = type === 'copyvalue' ? trigger.get('fromName') : undefined;
  trigger.get('isVariable')?.flag();
  const to =
    type === 'setvalue'
      ? constant(asRead(trigger.get('setValue')?.value() ?? null))
      : from
        ? translate(from, scope, `{${from.text() ?? ''}}`)
        : translate(filled(trigger, 'runExpression'), scope);
  return when && to && { when, to };
}

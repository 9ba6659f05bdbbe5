import type * as Format from '../../../schemas/types.ts';
import { TEXT } from '../../expression/types.ts';
import type { Call } from '../../runtime/program/actions.ts';
import type { LookupField } from '../../runtime/program/blocks.ts';
import { report } from '../model/model.ts';
import type { FieldNode } from '../model/nodes.ts';
import { collecting, deciding, type Scope, type Use, withLocals } from '../model/scope.ts';
import { data } from '../resolve/data.ts';
import { namedCall, searching, searchOf } from '../resolve/lookups.ts';
import { condition } from '../resolve/sites.ts';
import { compileCall } from './actions.ts';
import { requireRead } from './calls.ts';
import { mentionedBy } from './mentions.ts';
import { compileOptions } from './options.ts';

const DEFAULT_DEBOUNCE_MS = 250;

/** `undefined` without its call. */
export function compileLookup(
  source: Format.LookupField,
  field: FieldNode,
  scope: Scope,
): Omit<LookupField, 'id' | 'name' | 'label'> | undefined {
  const { path } = field.block;
  const node = searchOf(field, scope);
  const reads: Use[] = [];
  const query = { type: TEXT, secretOf: field.isSensitive ? field : undefined };
  const searcher = { ...withLocals(collecting(scope, reads), { query }), lookup: { field, call: undefined } };
  const call = node && compileCall(node, [...path, 'call'], searcher);
  field.searchReads = mentionedBy(reads).filter(({ target }) => target.kind === 'answer');

  const options = compileOptions(source, 'options', field, searching(field, node, scope));
  const extra = compileOptions(source, 'extra', field, scope);
  const typed = source.freeText === true ? '{{query}}' : (source.freeText ?? false);
  const typing = deciding(searching(field, undefined, scope), field.valueReads);
  const freeText = typed === false ? undefined : data(typed, [...path, 'freeText'], typing).expr;
  for (const key of ['mustChoose', 'chooseWhen'] as const) {
    if (!source[key] || freeText || scope.model.gaps.touches(path)) continue;
    const message = `"${key}" limits when free text counts, but this lookup takes none. Add "freeText", or remove "${key}".`;
    report(scope, 'missing-key', { path: [...path, key], within: { key: true } }, message);
  }
  const chooseWhen =
    source.chooseWhen === undefined
      ? undefined
      : condition(source.chooseWhen, [...path, 'chooseWhen'], deciding(scope, field.valueReads));
  return (
    call && {
      type: 'lookup',
      call,
      options,
      extra,
      debounceMs: source.debounceMs ?? DEFAULT_DEBOUNCE_MS,
      minLength: source.minLength ?? 1,
      ...(source.autoSelect && { autoSelect: source.autoSelect }),
      ...(source.mustChoose && { mustChoose: true }),
      ...(chooseWhen && { chooseWhen: chooseWhen.expr }),
      ...(freeText && { freeText }),
    }
  );
}

/** The call that fetches a bot check's challenge. */
export function compileChallenge(source: Format.BotCheckField, { block }: FieldNode, scope: Scope): Call | undefined {
  const path = [...block.path, 'call'];
  const node = namedCall(source.call, path, scope);
  const call = node && compileCall(node, path, scope);
  if (node && call) requireRead(call, node, 'A challenge', path, scope);
  return call;
}

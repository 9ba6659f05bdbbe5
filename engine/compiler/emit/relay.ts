import type * as Format from '../../../schemas/types.ts';
import type { Expr } from '../../expression/ast.ts';
import { walk } from '../../expression/index.ts';
import type { Type } from '../../expression/types.ts';
import type { Call, Relay, RelayInput } from '../../runtime/program/actions.ts';
import { throughValues } from '../analysis/trust.ts';
import type { Path } from '../finding.ts';
import { entryOf } from '../model/model.ts';
import type { Scope, Use } from '../model/scope.ts';
import { fieldsOf } from '../model/slots.ts';
import { secretsOf } from './mentions.ts';

const KINDS: Partial<Record<Type['kind'], RelayInput['is']>> = {
  text: 'string',
  date: 'string',
  number: 'number',
  boolean: 'boolean',
};

/** FNV-1a. It tells versions of a call apart, and guards nothing. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

function inputOf(use: Use, scope: Scope): RelayInput {
  const { expr: read, target } = use;
  if (secretsOf(use).length > 0) return { read, secret: true };
  if (target.kind === 'result') return { read, bound: true };
  if (target.kind !== 'answer' || read.op !== 'read') return { read };
  const fields = fieldsOf(target.slots);
  // A group goes on growing after any call but that of a submit, which watches it.
  const bound =
    fields.length > 0
      ? fields.every(({ screen }) => screen.isMain)
      : scope.submitOf !== undefined && scope.screen?.isMain === true;
  const [field] = fields;
  const is = field && field.name.at(-1) === read.path.at(-1) ? KINDS[scope.model.types.field(field).kind] : undefined;
  return { read, ...(bound && { bound }), ...(is && fields.length === 1 && { is }) };
}

function localsIn(exprs: Expr[], scope: Scope): RelayInput[] {
  const inputs: RelayInput[] = [];
  for (const expr of exprs) {
    walk(expr, (read) => {
      if (read.op !== 'local' || read.name === 'reply') return;
      const local = entryOf(scope.locals, read.name);
      const is = local ? KINDS[local.type.kind] : 'number';
      if (local?.secretOf) inputs.push({ read, secret: true });
      else if (local ?? read.name === 'index') inputs.push({ read, ...(is && { is }) });
    });
  }
  return inputs;
}

/** The call as its own server sends it. `reads` are all those that it makes. */
export function viaServer(
  request: Call,
  setting: true | Format.ServerSecret,
  reads: Use[],
  path: Path,
  scope: Scope,
): Call {
  const { url, query, headers, body, ok, result } = request;
  const holes = url.flatMap((part) => (typeof part === 'string' ? [] : part.value));
  const exprs = [...holes, ...[query, headers, body, ok, result].flatMap((expr) => expr ?? [])];
  const given = throughValues(reads).filter(({ expr }) => expr.op === 'read' && expr.from !== 'config');
  const all = [...given.map((use) => inputOf(use, scope)), ...localsIn(exprs, scope)];
  const inputs = [...new Map(all.map((input) => [JSON.stringify(input.read), input])).values()];
  const relay: Relay = {
    key: `${request.id}-${fingerprint(JSON.stringify([request.method, url, exprs, inputs]))}`,
    inputs,
  };
  if (setting !== true) {
    const { secret: name, header, query: parameter } = setting;
    relay.secret = { name, ...(header && { header }), ...(parameter && { query: parameter }) };
  }
  const call = { ...request, relay };
  if (!scope.isLoose) scope.model.serverCalls.push({ call, scope, reads: given, path });
  return call;
}

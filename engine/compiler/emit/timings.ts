import type * as Format from '../../../schemas/types.ts';
import { ANY } from '../../expression/types.ts';
import type { Call, Figure } from '../../runtime/program/actions.ts';
import type { Path } from '../finding.ts';
import { type Scope, withLocals } from '../model/scope.ts';
import { figure, figures } from '../resolve/figures.ts';
import { condition, whenOf } from '../resolve/sites.ts';

const DEFAULT_TIMEOUT_MS = 45_000;
const DEFAULT_RETRY = { times: 2, delayMs: 1000 };

/** An API and then its call: each key of a later one replaces an earlier one's. */
type Holders = { source: Pick<Format.Api, 'timeoutMs' | 'retry'>; path: Path }[];

export function compileTimeout(holders: Holders, scope: Scope): Figure {
  return holders.reduce<Figure>(
    (inherited, { source: { timeoutMs }, path }) =>
      timeoutMs === undefined ? inherited : figure(timeoutMs, [...path, 'timeoutMs'], scope),
    DEFAULT_TIMEOUT_MS,
  );
}

/** Its `when` sees replies of any status, which `returns` does not describe. */
export function compileRetry(holders: Holders, scope: Scope): NonNullable<Call['retry']> {
  const retry: Call['retry'] = { ...DEFAULT_RETRY };
  for (const { source, path } of holders)
    Object.assign(retry, figures(source.retry ?? {}, ['times', 'delayMs'], [...path, 'retry'], scope));
  const holder = holders.findLast(({ source }) => source.retry?.when !== undefined);
  const anyReply = withLocals(scope, { reply: { type: ANY } });
  const when = holder && whenOf(holder.source.retry ?? {}, [...holder.path, 'retry'], anyReply);
  return when ? { ...retry, when: when.expr } : retry;
}

export function compilePoll(source: Format.Poll, path: Path, scope: Scope): NonNullable<Call['poll']> {
  return {
    while: condition(source.while, [...path, 'while'], scope).expr,
    times: figure(source.times, [...path, 'times'], scope),
    everyMs: figure(source.everyMs, [...path, 'everyMs'], scope),
  };
}

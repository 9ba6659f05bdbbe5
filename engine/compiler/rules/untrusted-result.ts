import { decidingReads, fieldsOnWayTo, throughValues } from '../analysis/trust.ts';
import { append, type Model } from '../model/model.ts';
import type { Use } from '../model/scope.ts';
import type { Rule } from './rule.ts';

const FIX = 'Add "viaServer": true to the call, so that the server signs its result.';

/** Why the server cannot trust a call's result; `undefined` if it can. */
function doubtAbout(id: string, model: Model, seen = new Set<string>()): string | undefined {
  if (seen.has(id)) return undefined;
  seen.add(id);
  const uses = model.serverCalls.filter(({ call }) => call.id === id && call.relay);
  if (uses.length === 0) return `the browser fetches "${id}" by itself. ${FIX}`;
  for (const { read, bound, secret } of uses.flatMap(({ call }) => call.relay?.inputs ?? [])) {
    const name = read.op === 'read' ? [read.from, ...read.path].join('.') : read.op === 'local' ? read.name : '';
    const isVisitorsOwn = secret ?? (name === 'query' || name.startsWith('visit'));
    if (!bound && !isVisitorsOwn)
      return `call "${id}" reads ${name}, which the server cannot compare with the answers. Read single answers instead.`;
    const doubt = read.op === 'read' && read.from === 'results' && doubtAbout(read.path[0] ?? '', model, seen);
    if (doubt) return doubt;
  }
  return undefined;
}

/** The variables that a call's `into`, or a `set` that reads a result, fills. */
function variablesFromResults({ calls, actions, reads }: Model): Set<string> {
  const idIn = (name: string): string[] => (name.startsWith('vars.') ? name.split('.').slice(1, 2) : []);
  const sets = new Map(actions.flatMap(({ source, path }) => ('set' in source ? [[path.join('/'), source.set]] : [])));
  const readsBySet = new Map<string, Use[]>();
  for (const use of reads) {
    let holder = '';
    for (const key of use.at.path) {
      holder = holder === '' ? String(key) : `${holder}/${key}`;
      if (sets.has(holder)) append(readsBySet, holder, use);
    }
  }
  const readsResult = (uses: Use[]): boolean => throughValues(uses).some(({ target }) => target.kind === 'result');
  return new Set([
    ...calls.all.flatMap(({ source }) => ('into' in source ? idIn(source.into ?? '') : [])),
    ...[...readsBySet].flatMap(([path, uses]) => (readsResult(uses) ? idIn(sets.get(path) ?? '') : [])),
  ]);
}

export const untrustedResult: Rule = {
  id: 'untrusted-result',
  description: 'What a journey stores depends on a result that a visitor could make up.',
  severity: 'warning',
  check(model, report, isSound) {
    const ends = model.serverCalls.flatMap(({ call, scope }) => (call.service?.kind === 'store' && scope.screen) || []);
    if (!isSound || ends.length === 0) return;
    const filled = variablesFromResults(model);
    const doubtOf = ({ target, expr }: Use): string | undefined => {
      if (target.kind === 'result') return target.call.isBuiltIn ? undefined : doubtAbout(target.call.id, model);
      const isFilled = expr.op === 'read' && expr.from === 'vars' && filled.has(expr.path[0] ?? '');
      return isFilled ? 'a variable is never signed. Read the result itself.' : undefined;
    };
    for (const use of new Set(ends.flatMap((end) => decidingReads(model, end)))) {
      const doubt = doubtOf(use);
      if (doubt) report(use.at, `What is stored depends on ${use.text}, which a visitor could make up: ${doubt}`);
    }
    const searches = new Map(model.requests.toReversed().map(({ scope, call }) => [scope.lookup?.field, call]));
    for (const field of new Set(ends.flatMap((end) => fieldsOnWayTo(model, end)))) {
      const { source, block } = field;
      const search = searches.get(field);
      const doubt = source.type === 'lookup' && !source.freeText && search && doubtAbout(search.id, model);
      const message = `The server cannot tell whether the answer to "${field.fullName}" was on offer: `;
      if (doubt) report({ path: [...block.path, 'call'] }, message + doubt);
    }
  },
};

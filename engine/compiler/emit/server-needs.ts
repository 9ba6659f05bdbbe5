import type { Read } from '../../expression/ast.ts';
import type { StoreService } from '../../runtime/program/actions.ts';
import type { Program, ServerNeeds } from '../../runtime/program/program.ts';
import { decidingReads, fieldsOnWayTo } from '../analysis/trust.ts';
import type { Model } from '../model/model.ts';
import type { ScreenNode } from '../model/nodes.ts';
import type { Use } from '../model/scope.ts';
import { fieldsOf } from '../model/slots.ts';

/** Whether the server cannot work it out from the answers and the results. */
function mustBeTold({ target }: Use, { from, path }: Read): boolean {
  if (target.kind === 'answer') return fieldsOf(target.slots).some(({ screen }) => !screen.isMain);
  if (from === 'steps') return target.kind !== 'complete' || !target.step.screen.isMain;
  return from === 'vars' || (from === 'visit' && path[0] !== 'today' && path[0] !== 'locale');
}

function fillClaims(store: StoreService, model: Model, end: ScreenNode): void {
  const told = new Map<string, Read>();
  const calls = new Map<string, StoreService['calls'][number]>();
  const fields = new Set(fieldsOnWayTo(model, end));
  // A signed result stands only with the results that its call read.
  const readBy = (isWanted: (use: Model['serverCalls'][number]) => boolean): Use[] =>
    model.serverCalls.filter(isWanted).flatMap(({ reads }) => reads.filter(({ target }) => target.kind === 'result'));
  const waiting = [
    ...decidingReads(model, end),
    ...readBy(({ scope }) => scope.lookup !== undefined && fields.has(scope.lookup.field)),
  ];
  for (const use of waiting) {
    const { expr: read, target } = use;
    if (read.op !== 'read') continue;
    const [id = ''] = read.path;
    if (mustBeTold(use, read)) told.set(JSON.stringify(read), read);
    else if ((target.kind === 'result' || read.from === 'calls') && !calls.has(id)) {
      calls.set(id, { id, ...(read.row && { row: read.row }) });
      waiting.push(...readBy(({ call }) => call.id === id));
    }
  }
  store.told = [...told.values()];
  store.calls = [...calls.values()];
}

/** Tells each `store` what to send beside the answers, and sums up what the journey needs of its server. */
export function compileServerNeeds(model: Model): Pick<Program, 'server'> {
  const server: ServerNeeds = {};
  const joined = (earlier: string[] = [], more: string[]): string[] => [...new Set([...earlier, ...more])];
  for (const { call, scope } of model.serverCalls) {
    const { service, relay } = call;
    if (relay) server.secrets = joined(server.secrets, relay.secret ? [relay.secret.name] : []);
    if (service?.kind === 'mailLink') server.saves = true;
    if (service?.kind !== 'store') continue;
    server.store = { sensitive: joined(server.store?.sensitive, service.sensitive) };
    if (scope.screen) fillClaims(service, model, scope.screen);
  }
  return model.serverCalls.length > 0 ? { server } : {};
}

import type * as Format from '../../../schemas/types.ts';
import { ANY, BOOLEAN, describeType, isAssignable, NUMBER, objectOf, TEXT } from '../../expression/types.ts';
import type { Block } from '../../runtime/program/blocks.ts';
import type { Program, Shell, ShellRegion } from '../../runtime/program/program.ts';
import { type Model, report } from '../model/model.ts';
import { assuming, type Scope, shellScope, withLocals } from '../model/scope.ts';
import { figure, figures } from '../resolve/figures.ts';
import { namedCall } from '../resolve/lookups.ts';
import type { Outlined } from '../resolve/outline.ts';
import { texts, whenOf } from '../resolve/sites.ts';
import { compileActions, compileCall } from './actions.ts';
import { compileBlocks, type Output } from './blocks.ts';
import { requireRead } from './calls.ts';

const DEFAULT_CHAT = { everyMs: 300, readAfterMs: 3000 };

const EVENT = objectOf({
  type: { kind: 'text', options: ['action', 'screen', 'field', 'busy', 'error'] },
  name: TEXT,
  screen: TEXT,
  path: TEXT,
  section: TEXT,
  time: TEXT,
  data: ANY,
  valid: BOOLEAN,
  since: TEXT,
  seconds: NUMBER,
  message: TEXT,
  stack: TEXT,
  url: TEXT,
});

export function compileShell(source: Format.Shell, regions: Outlined['shell'], model: Model, output: Output): Shell {
  const scope = shellScope(model);
  const blocksOf = (region: ShellRegion): Block[] => compileBlocks(regions.get(region) ?? [], {}, output);
  return {
    header: blocksOf('header'),
    above: blocksOf('above'),
    aside: blocksOf('aside'),
    footer: blocksOf('footer'),
    onOpen: compileActions(source.onOpen, ['shell', 'onOpen'], scope),
    idle: (source.idle ?? []).map((timer, index) => {
      const path = ['shell', 'idle', index];
      const when = whenOf(timer, path, scope);
      return {
        ...(when && { when: when.expr }),
        afterMs: figure(timer.afterMs, [...path, 'afterMs'], scope),
        actions: compileActions(timer.actions, [...path, 'actions'], assuming(scope, when)),
      };
    }),
    ...(source.chat && { chat: compileChat(source.chat, scope) }),
  };
}

function compileChat(source: Format.Chat, scope: Scope): NonNullable<Shell['chat']> {
  const path = ['shell', 'chat'];
  const when = whenOf(source, path, scope);
  const talking = withLocals(scope, { value: { type: TEXT } });
  return {
    ...(when && { when: when.expr }),
    global: source.global,
    ...DEFAULT_CHAT,
    ...figures(source, ['everyMs', 'readAfterMs'], path, scope),
    onConversation: compileActions(source.onConversation, [...path, 'onConversation'], talking),
  };
}

/** The journey's `logging`, `text` and `messages`, which read as the shell does. */
export function compileServices(model: Model): Pick<Program, 'logging' | 'text' | 'messages'> {
  const scope = shellScope(model);
  const { messages } = model.journey;
  const logging = compileService('logging', { ...withLocals(scope, { event: { type: EVENT } }), isLogged: true });
  const text = compileService('text', withLocals(scope, { namespace: { type: TEXT } }));
  return {
    ...(logging && { logging }),
    ...(text && { text }),
    ...(messages && { messages: texts(messages, ['failed', 'crashed'], ['messages'], scope) }),
  };
}

/** `scope` is that of the call. */
function compileService(key: 'logging' | 'text', scope: Scope): Program[typeof key] {
  const { model } = scope;
  const source = model.journey[key];
  if (!source) return undefined;
  const path = [key, 'call'];
  const when = whenOf(source, [key], shellScope(model));
  const node = namedCall(source.call, path, scope);
  const call = node && compileCall(node, path, assuming(scope, when));
  if (!node || !call) return undefined;
  if (key === 'text') {
    requireRead(call, node, 'Remote text', path, scope);
    const type = model.types.result(node);
    const message = `Remote text is an object from the journey's wording to what is shown, but call "${node.name}" gives ${describeType(type)}. Reshape it with "result".`;
    if (!isAssignable(type, objectOf({}))) report(scope, 'type-mismatch', { path }, message);
  }
  return { ...(when && { when: when.expr }), call };
}

import type { Action, Call } from '../../runtime/program/actions.ts';

/** Without those that follow a failure, which a completed step has not had. */
export const callsIn = (actions: Action[]): Call[] =>
  actions.flatMap((action) =>
    action.do === 'call' ? action.call : 'actions' in action ? callsIn(action.actions) : [],
  );

import { allActions } from '../describe/contents.ts';
import type { Expr } from '../expression/ast.ts';
import { walk } from '../expression/walk.ts';
import { findField } from '../runtime/act/problems.ts';
import { holds, textOf } from '../runtime/model/reading.ts';
import type { World } from '../runtime/model/world.ts';
import type { Action } from '../runtime/program/actions.ts';
import type { StepInfo } from '../runtime/program/outline.ts';
import type { RefusalError } from '../runtime/service/wire.ts';
import { rowOf } from '../runtime/state/state.ts';
import { errorAt, stepError } from './errors.ts';

/** Whether a condition reads now as it did when the step was submitted: answers, settings and these results alone. */
function isSettled(world: World, condition: Expr | undefined, results: ReadonlySet<string>): boolean {
  const waiting = new Set(condition ? [condition] : []);
  const params = new Set<string>();
  let settled = true;
  for (const expr of waiting) {
    walk(expr, (inner) => {
      if ('args' in inner)
        for (const arg of inner.args) if (arg.op === 'arrow') arg.params.forEach((name) => params.add(name));
      if (inner.op === 'local') settled &&= params.has(inner.name);
      if (inner.op !== 'read') return;
      const [id = ''] = inner.path;
      const value = inner.from === 'values' ? rowOf(world.program.values, id) : undefined;
      if (value) waiting.add(value);
      else settled &&= inner.from === 'results' ? results.has(id) : ['answers', 'config', 'visit'].includes(inner.from);
    });
  }
  return settled;
}

/**
 * Goes through a step's actions again, as far as the server can, for a `stay` that would have stopped the visitor and
 * for a result that was left out. `signed` holds the ids of the results that the server needs and signs.
 */
export function submitFault(world: World, step: StepInfo, signed: ReadonlySet<string>): RefusalError | undefined {
  const scope = world.places.screenScope(step.screen);
  const { onEnter, submit } = step.step;
  const known = new Set(signed);
  for (const action of allActions(submit)) if (action.do === 'call') known.delete(action.call.id);

  function missingResult(action: Action): RefusalError | undefined {
    if (action.do !== 'call' || action.background || !signed.has(action.call.id)) return undefined;
    const { id } = action.call;
    known.add(id);
    return action.optional || rowOf(world.store.state.results, id)?.proof ? undefined : stepError(world, step, id);
  }

  function perform(action: Action): RefusalError | 'stored' | undefined {
    if (action.do === 'call') return action.call.service?.kind === 'store' ? 'stored' : missingResult(action);
    if (action.do === 'run') return action.background ? undefined : run(action.actions);
    if (action.do === 'stay') {
      const place = action.field && findField(world, scope, action.field);
      return errorAt(world, step, place, textOf(world, action.message, scope));
    }
    if (action.do !== 'first') return undefined;
    const row = action.actions.find(({ when }) => !isSettled(world, when, known) || holds(world, when, scope));
    return row && isSettled(world, row.when, known) ? perform(row) : undefined;
  }

  function run(actions: readonly Action[]): RefusalError | 'stored' | undefined {
    for (const action of actions) {
      const ending = isSettled(world, action.when, known) && holds(world, action.when, scope) && perform(action);
      if (ending) return ending;
    }
    return undefined;
  }

  // What decided an arrival's other actions may have changed since, and an `onError` may let the visitor go on.
  const certain = onEnter.filter((action) => action.do === 'call' && !action.when && !action.call.onError);
  const ending = certain.map(missingResult).find(Boolean) ?? run(submit);
  return ending === 'stored' ? undefined : ending;
}

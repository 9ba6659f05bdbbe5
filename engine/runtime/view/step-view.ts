import { holds, optionalText } from '../model/reading.ts';
import type { World } from '../model/world.ts';
import type { StepInfo } from '../program/outline.ts';
import { wordingOf } from '../model/wording.ts';
import { present } from './present.ts';
import type { SubmitView } from './types.ts';

/** What screens, sections and dialogs have in common. */
export function stepView(world: World, { step, screen, id }: StepInfo): SubmitView {
  const scope = world.places.screenScope(screen);
  const { submitLabel } = step;
  return {
    submitLabel: submitLabel === false ? null : (optionalText(world, submitLabel, scope) ?? wordingOf(world).continue),
    isSubmitting: Object.values(world.store.table('tasks')).some((task) => task.kind === 'submit' && task.step === id),
    ...present({
      isSubmitDisabled: !holds(world, step.submitWhen, scope),
      errorTitle: optionalText(world, step.errorTitle, scope),
    }),
  };
}

import { createContext, type Context, type ReactNode } from 'react';
import type { DialogView, View } from '../../engine/runtime/index.ts';
import { useView, useVisit } from '../visit-context.ts';

interface StepActionsProps {
  step: Pick<DialogView, 'submitLabel' | 'isSubmitting' | 'isSubmitDisabled'>;
  look?: 'primary' | 'secondary';
  /** Other buttons, after the submit one. */
  children?: ReactNode;
}

/** The button never loses the focus to `disabled`: the engine ignores a submit that it is not ready for. */
export function StepActions({ step, look = 'primary', children }: StepActionsProps): ReactNode {
  const { submitLabel, isSubmitting, isSubmitDisabled } = step;
  if (submitLabel === null && !children) return null;
  return (
    <div className="journey-actions journey-submit">
      {submitLabel !== null && (
        <button
          type="submit"
          className="journey-button"
          data-look={look}
          data-busy={isSubmitting || undefined}
          aria-disabled={isSubmitDisabled}
        >
          {submitLabel}
        </button>
      )}
      {children}
    </div>
  );
}

export function ScreenActions(): ReactNode {
  const screen = useView((view) => view.screen());
  return <StepActions step={screen} look={screen.awaitsSection ? 'secondary' : 'primary'} />;
}

export function DialogActions({ dialog }: { dialog: DialogView }): ReactNode {
  const { send } = useVisit();
  return (
    <StepActions step={dialog}>
      {dialog.closeLabel !== null && (
        <button
          type="button"
          className="journey-button journey-dialog-cancel"
          data-look="secondary"
          onClick={() => send({ type: 'close' })}
        >
          {dialog.closeLabel}
        </button>
      )}
    </StepActions>
  );
}

/** The key of the group that draws the screen's submit button, if one does. */
export const ActionsHost: Context<string | null> = createContext<string | null>(null);

/** When a screen ends in a sidebar layout, its button belongs under the main column, however long the panel is. */
export function findActionsHost(view: View, keys: readonly string[]): string | null {
  const key = keys.findLast((each) => view.block(each) !== null);
  const last = key === undefined ? null : view.block(key);
  if (last?.type !== 'group' || last.custom) return null;
  if (last.layout === 'sidebar') return last.key;
  return last.layout === 'stack' ? findActionsHost(view, last.blocks) : null;
}

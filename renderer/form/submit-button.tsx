import { createContext, type Context, type ReactNode } from 'react';
import type { View } from '../../engine/runtime/index.ts';
import { useView } from '../visit-context.ts';

interface SubmitButtonProps {
  label: string;
  isBusy: boolean;
  look?: 'primary' | 'secondary';
}

/** Never disabled: the engine ignores a submit while one is running. */
export function SubmitButton({ label, isBusy, look = 'primary' }: SubmitButtonProps): ReactNode {
  return (
    <div className="journey-actions journey-submit">
      <button type="submit" className="journey-button" data-look={look} data-busy={isBusy || undefined}>
        {label}
      </button>
    </div>
  );
}

export function ScreenActions(): ReactNode {
  const { submitLabel, isSubmitting, awaitsSection } = useView((view) => view.screen());
  const look = awaitsSection ? 'secondary' : 'primary';
  return submitLabel !== null && <SubmitButton label={submitLabel} isBusy={isSubmitting} look={look} />;
}

/** The key of the group that draws the screen's submit button, if one does. */
export const ActionsHost: Context<string | null> = createContext<string | null>(null);

/** When a screen ends in a sidebar layout, its button belongs under the main column, however long the panel is. */
export function findActionsHost(view: View, keys: readonly string[]): string | null {
  const key = keys.findLast((each) => view.block(each) !== null);
  const last = key === undefined ? null : view.block(key);
  if (last?.type !== 'group') return null;
  if (last.layout === 'sidebar') return last.key;
  return last.layout === 'stack' ? findActionsHost(view, last.blocks) : null;
}

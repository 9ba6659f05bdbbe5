import type { ReactNode } from 'react';
import { useIsTopmost } from '../dialog/layers.tsx';
import { useTexts } from '../texts.ts';
import { useView } from '../visit-context.ts';

export function Loading({ layer }: { layer: string | null }): ReactNode {
  const texts = useTexts();
  const isLoading = useView((view) => view.isLoading());
  const isTopmost = useIsTopmost(layer);
  return (
    <div className="journey-loading" role="status">
      {isLoading && isTopmost && <span>{texts.loading}</span>}
    </div>
  );
}

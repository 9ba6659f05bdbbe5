import { createContext, use, useMemo, useState, type Context, type ReactNode } from 'react';
import { useView } from '../visit-context.ts';

interface PanelLayerState {
  /** The key of the panel whose body is open as a modal. Only the page knows, as it depends on the window's width. */
  panel: string | null;
  setPanel: (key: string | null) => void;
}

export const PanelLayer: Context<PanelLayerState> = createContext<PanelLayerState>({
  panel: null,
  setPanel: () => undefined,
});

export function Layers({ children }: { children: ReactNode }): ReactNode {
  const [panel, setPanel] = useState<string | null>(null);
  return <PanelLayer value={useMemo(() => ({ panel, setPanel }), [panel])}>{children}</PanelLayer>;
}

/** A layer is a dialog by its id, a panel's modal by its key, or `null` for the page. All but the topmost are inert. */
export function useIsTopmost(layer: string | null): boolean {
  const { panel } = use(PanelLayer);
  return useView((view) => (view.dialogs().at(-1)?.id ?? panel) === layer);
}

/** The key, for `idOf`, of the heading or the error summary of a layer. */
export function layerPart(layer: string | null, part: 'heading' | 'problems'): string {
  return layer === null ? `:${part}` : `:${part}:${layer}`;
}

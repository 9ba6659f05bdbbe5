import { type ReactNode, useEffect, useState } from 'react';
import type { Panel } from '../contract.ts';
import { Sidebar } from '../outline/sidebar.tsx';
import { useSession } from '../session/session.ts';
import { useSignal } from '../signal.ts';
import { Splitter } from '../ui/splitter.tsx';
import { useSize } from '../ui/use-size.ts';
import { ConflictDialog } from './conflict-dialog.tsx';
import { Dock } from './dock.tsx';
import { EditorPane } from './editor-pane.tsx';
import { PreviewPane } from './preview-pane.tsx';
import { onShortcut } from './shortcuts.ts';
import { Toast } from './toast.tsx';
import { TopBar } from './top-bar.tsx';

const LEAST = { preview: 340, work: 560, dock: 120, editor: 160 };

export function App({ panels }: { panels: Panel[] }): ReactNode {
  const session = useSession();
  const dock = useSignal(session.dock);
  const [body, { width, height }] = useSize();
  const [shares, setShares] = useState({ preview: 0.4, dock: 0.3 });
  const most = {
    preview: Math.max(LEAST.preview, width - LEAST.work),
    dock: Math.max(LEAST.dock, height - LEAST.editor),
  };
  const previewWidth = Math.min(most.preview, Math.round(shares.preview * width));
  const dockHeight = Math.round(shares.dock * height);

  useEffect(() => {
    const done = new AbortController();
    addEventListener('keydown', (event) => onShortcut(session, event), done);
    addEventListener('beforeunload', (event) => session.files.drafts.get().size > 0 && event.preventDefault(), done);
    return () => done.abort();
  }, [session]);

  return (
    <div className="app">
      <TopBar />
      <main className="app-body" aria-label="Workbench" ref={body}>
        <div className="work" data-dock={dock}>
          <div className="work-top">
            <Sidebar />
            <EditorPane />
          </div>
          {dock === 'open' && (
            <Splitter
              label="Height of the panels"
              axis="y"
              size={dockHeight}
              min={LEAST.dock}
              max={most.dock}
              onSize={(size) => setShares({ ...shares, dock: size / height })}
            />
          )}
          <Dock panels={panels} height={dock === 'open' ? dockHeight : undefined} />
        </div>
        <Splitter
          label="Width of the preview"
          axis="x"
          size={previewWidth}
          min={LEAST.preview}
          max={most.preview}
          onSize={(size) => setShares({ ...shares, preview: size / width })}
        />
        <PreviewPane width={previewWidth} />
        <Toast />
        <ConflictDialog />
      </main>
    </div>
  );
}

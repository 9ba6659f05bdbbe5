import { type ReactNode, useEffect, useRef } from 'react';
import { useSession } from '../session/session.ts';
import { FileEditor } from './file-editor.ts';

/** It stays while a form is showing, so that what has been typed can still be undone. */
export function CodeEditor({ isHidden }: { isHidden: boolean }): ReactNode {
  const session = useSession();
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const editor = holder.current && new FileEditor(session, holder.current);
    return () => editor?.destroy();
  }, [session]);
  return <div className="code" ref={holder} hidden={isHidden} />;
}

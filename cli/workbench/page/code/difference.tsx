import { unifiedMergeView } from '@codemirror/merge';
import { EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { type ReactNode, useEffect, useRef } from 'react';
import { lookOf } from './look.ts';

/** `null` stands for a file that is not there. */
export function Difference({
  file,
  before,
  after,
}: {
  file: string;
  before: string | null;
  after: string | null;
}): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const view = new EditorView({
      parent: holder.current ?? undefined,
      doc: after ?? '',
      extensions: [
        lookOf(file, `Changes to ${file}`),
        EditorState.readOnly.of(true),
        unifiedMergeView({
          original: before ?? '',
          mergeControls: false,
          gutter: false,
          collapseUnchanged: { margin: 1, minSize: 3 },
        }),
      ],
    });
    return () => view.destroy();
  }, [file, before, after]);
  return (
    <div className="difference">
      <h3 className="file-name">
        {file}{' '}
        {after === null ? (
          <span className="badge bad">removed</span>
        ) : (
          before === null && <span className="badge good">new</span>
        )}
      </h3>
      <div ref={holder} />
    </div>
  );
}

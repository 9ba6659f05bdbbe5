import type { WidgetProps } from '@rjsf/utils';
import { useState, type ChangeEvent, type DragEvent, type ReactNode } from 'react';
import { FILE_WORDS } from '../../../engine/runtime/language/words/files.ts';
import { useField } from '../../form/field-context.ts';
import { controlProps, partId } from '../../form/ids.ts';
import { useWords } from '../../texts.ts';
import { useVisit } from '../../visit-context.ts';
import { FileItem } from './file-item.tsx';
import { FileNews } from './file-news.tsx';

/** The browser's own control lies unseen over the whole drop zone, so that it takes the focus and the presses. */
export function FileWidget({ id }: WidgetProps): ReactNode {
  const field = useField('file');
  const { key, files, isMultiple, accept, limits } = field;
  const { uploads } = useVisit();
  const words = useWords(FILE_WORDS);
  const [isDraggedOver, setDraggedOver] = useState(false);
  const control = controlProps(id, field);
  const limitsId = partId(id, 'limits');
  const chooseOne = files.some(({ status }) => status === 'stored') ? words.replace : words.chooseOne;

  function choose({ currentTarget }: ChangeEvent<HTMLInputElement>): void {
    uploads.add(key, [...(currentTarget.files ?? [])]);
    // Otherwise choosing the same file again would be no change.
    currentTarget.value = '';
  }

  function dragOver(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setDraggedOver(true);
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    setDraggedOver(false);
    uploads.add(key, [...event.dataTransfer.files]);
  }

  function actOn(ref: string, act: 'remove' | 'retry'): void {
    uploads[act](key, ref);
    // The button that was pressed has gone.
    document.getElementById(control.id)?.focus();
  }

  return (
    <>
      <div
        className="journey-drop"
        data-dragged-over={isDraggedOver || undefined}
        onDragOver={dragOver}
        onDragLeave={() => setDraggedOver(false)}
        onDrop={drop}
      >
        <input
          type="file"
          accept={accept.join() || undefined}
          multiple={isMultiple}
          title=""
          id={control.id}
          aria-invalid={control['aria-invalid']}
          aria-describedby={[control['aria-describedby'], limitsId].filter(Boolean).join(' ')}
          onChange={choose}
        />
        <p aria-hidden>
          <span className="journey-button" data-look="secondary">
            {isMultiple ? words.chooseSeveral : chooseOne}
          </span>
          <span className="journey-drop-here">{isMultiple ? words.dropSeveral : words.dropOne}</span>
        </p>
        <p id={limitsId} className="journey-hint">
          {limits}
        </p>
      </div>
      {files.length > 0 && (
        <ul className="journey-files">
          {files.map((file) => (
            <FileItem key={file.ref} file={file} onAct={(act) => actOn(file.ref, act)} />
          ))}
        </ul>
      )}
      <FileNews files={files} />
    </>
  );
}

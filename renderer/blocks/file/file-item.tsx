import type { ReactNode } from 'react';
import type { FileView } from '../../../engine/runtime/index.ts';
import { FILE_WORDS } from '../../../engine/runtime/language/words/files.ts';
import { useTexts, useWords } from '../../texts.ts';
import { usePercent } from './use-percent.ts';

interface Props {
  file: FileView;
  onAct: (act: 'remove' | 'retry') => void;
}

export function FileItem({ file: { ref, name, sizeText, status, error, canRetry }, onAct }: Props): ReactNode {
  const words = useWords(FILE_WORDS);
  const texts = useTexts();
  const percent = usePercent((percentOf) => percentOf(ref));
  const button = (act: 'remove' | 'retry', label: string): ReactNode => (
    <button type="button" className="journey-button" data-look="link" data-act={act} onClick={() => onAct(act)}>
      {label}
      <span className="journey-hidden"> {name}</span>
    </button>
  );
  return (
    <li data-ref={ref} data-status={status}>
      <p className="journey-file-name">
        <bdi>{name}</bdi>
      </p>
      <p className="journey-file-status journey-hint">
        <bdi>{sizeText}</bdi>
        {status !== 'failed' && (
          <span>{status === 'stored' ? words.status.stored : words.status.sending(percent)}</span>
        )}
      </p>
      {status === 'sending' && <progress max={100} value={percent} aria-label={name} />}
      {error !== null && <p className="journey-file-error">{error}</p>}
      <div className="journey-file-actions">
        {canRetry && button('retry', texts.retry)}
        {button('remove', status === 'sending' ? words.cancel : texts.remove)}
      </div>
    </li>
  );
}

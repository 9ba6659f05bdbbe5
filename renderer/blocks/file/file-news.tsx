import { useState, type ReactNode } from 'react';
import type { FileView } from '../../../engine/runtime/index.ts';
import { FILE_WORDS } from '../../../engine/runtime/language/words/files.ts';
import { useWords } from '../../texts.ts';
import { usePercent } from './use-percent.ts';

/** Tells a screen reader what has just changed: a start, the halfway mark, an end or a removal, never each percent. */
export function FileNews({ files }: { files: readonly FileView[] }): ReactNode {
  const { announce } = useWords(FILE_WORDS);
  const halfway = usePercent((percentOf) => files.map(({ ref }) => (percentOf(ref) >= 50 ? 'y' : 'n')).join(''));
  const now = files.map(({ ref, name, status, error }, index) => {
    const stage = status === 'stored' ? 'stored' : halfway[index] === 'y' ? 'halfway' : 'sending';
    return { ref, name, line: error ?? announce[stage](name) };
  });
  const [told, setTold] = useState({ files: now, news: '' });
  const news = [
    ...told.files.filter(({ ref }) => !now.some((file) => file.ref === ref)).map(({ name }) => announce.removed(name)),
    ...now
      .filter(({ ref, line }) => !told.files.some((file) => file.ref === ref && file.line === line))
      .map(({ line }) => line),
  ];
  if (news.length > 0) setTold({ files: now, news: news.join(' ') });
  return (
    <p className="journey-hidden" role="status">
      {told.news}
    </p>
  );
}

import { useMemo } from 'react';
import type { Finding, Path } from '../../../../engine/compiler/finding.ts';
import { blockPathOf } from '../session/navigation.ts';
import { pathAt, rangeOf } from '../session/offsets.ts';
import { useSession } from '../session/session.ts';
import { Source } from '../session/source.ts';
import { useSignal } from '../signal.ts';

/** The findings about a block or a screen itself, without those of the blocks in it. */
export function useFindingsAt(path: Path): Finding[] {
  const { findings, files } = useSession();
  const report = useSignal(findings.report);
  const texts = useSignal(files.texts);
  const place = path.join('/');
  const { file } = new Source(texts).placeOf(path);
  const text = texts[file];
  return useMemo(() => {
    if (text === undefined || text !== report.texts[file]) return [];
    const source = new Source(report.texts);
    return report.findings.filter((finding) => {
      const whole =
        finding.file === file && source.pathOf({ file, path: pathAt(text, rangeOf(text, finding).from + 1) });
      return whole && blockPathOf(whole)?.join('/') === place;
    });
  }, [report, text, file, place]);
}

import type { Finding } from '../finding.ts';
import { lintJourney } from '../lint.ts';
import type { JourneyFiles } from '../source/index.ts';
import { applied, type Contents, type Mended, safeFixesOf, withContents } from './apply.ts';

/** One fix can bring another fault to light, but never this many in a row. */
const MAX_ROUNDS = 50;

export interface Mending {
  /** The files that changed. */
  contents: Contents;
  mended: Mended[];
  /** What is left, at its place in the new contents. */
  findings: Finding[];
}

/** Makes every safe fix, in memory, until none is left. */
export function mendJourney(files: JourneyFiles): Mending {
  const contents = new Map<string, Uint8Array | string>();
  const current = withContents(files, contents);
  let mended: Mended[] = [];
  for (let round = 0; ; round++) {
    const findings = lintJourney(current);
    const chosen = round < MAX_ROUNDS ? safeFixesOf(findings) : [];
    if (chosen.length === 0) return { contents, mended, findings };
    const fixes = chosen.map(({ fix }) => fix);
    for (const [file, content] of applied(current, fixes)) contents.set(file, content);
    mended = [...mended, ...chosen];
  }
}

import type { ReactNode } from 'react';
import type { Path } from '../../../../engine/compiler/finding.ts';
import { Fixes } from '../frame/findings-panel.tsx';
import { Icon } from '../icon.tsx';
import { useFindingsAt } from './use-findings-at.ts';

export function FormFindings({ path }: { path: Path }): ReactNode {
  return useFindingsAt(path).map((finding, index) => (
    <div key={index} className={`callout ${finding.severity === 'error' ? 'bad' : 'warn'}`}>
      <Icon name={finding.severity} />
      <span>{finding.message}</span>
      <Fixes finding={finding} />
    </div>
  ));
}

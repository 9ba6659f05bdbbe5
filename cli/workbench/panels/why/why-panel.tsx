import { type ReactNode, useState } from 'react';
import { useSignal } from '../../page/signal.ts';
import { Filter, NotRunning } from '../parts.tsx';
import { useSeen } from '../seen.ts';
import type { PanelProps, WhyPage } from '../tools.ts';
import { Calls } from './calls.tsx';
import { Answers, Values } from './holdings.tsx';
import { History, Stepper } from './timeline.tsx';
import { Topics } from './topics.tsx';
import './why.css';

const LISTS = { Answers, Values, Calls, History };
const PAGES: readonly WhyPage[] = ['Why', 'Answers', 'Values', 'Calls', 'History'];

export function WhyPanel({ tools }: PanelProps): ReactNode {
  const seen = useSeen(tools.workbench.preview);
  const page = useSignal(tools.whyPage);
  const [filter, setFilter] = useState('');
  const [showsCode, setShowsCode] = useState(false);
  if (!seen) return <NotRunning />;
  const List = page === 'Why' ? undefined : LISTS[page];

  function turnTo(next: WhyPage): void {
    tools.whyPage.set(next);
    setFilter('');
  }
  return (
    <div className="panel">
      <div className="panel-bar why-bar">
        <div className="segmented" role="group" aria-label="What to look at">
          {PAGES.map((each) => (
            <button key={each} type="button" aria-pressed={each === page} onClick={() => turnTo(each)}>
              {each}
            </button>
          ))}
        </div>
        {List ? (
          <Filter label="Find" value={filter} onChange={setFilter} />
        ) : (
          <label className="why-option">
            <input type="checkbox" checked={showsCode} onChange={(event) => setShowsCode(event.target.checked)} />
            Expressions
          </label>
        )}
        <Stepper tools={tools} seen={seen} />
      </div>
      {List ? (
        <List tools={tools} seen={seen} filter={filter} />
      ) : (
        <Topics tools={tools} seen={seen} showsCode={showsCode} />
      )}
    </div>
  );
}

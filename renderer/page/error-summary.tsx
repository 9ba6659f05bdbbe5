import type { ReactNode } from 'react';
import { TEXTS } from '../texts.ts';
import { useView, useVisit } from '../visit-context.ts';
import { PageLink } from './page-link.tsx';

export function ErrorSummary(): ReactNode {
  const { send, idOf, navigation } = useVisit();
  const problems = useView((view) => view.problems());
  if (problems.length === 0) return null;

  const id = idOf(':problems');
  return (
    <div id={id} className="journey-problems" tabIndex={-1}>
      <div role="alert">
        <h2>{TEXTS.problems}</h2>
        <ul>
          {problems.map(({ key, message }) => (
            <li key={key ?? message}>
              {key === null ? (
                message
              ) : (
                <PageLink path={`${navigation.url()}#${idOf(key)}`} onFollow={() => send({ type: 'reveal', key })}>
                  {message}
                </PageLink>
              )}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

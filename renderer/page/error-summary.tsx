import type { ReactNode } from 'react';
import type { Problem } from '../../engine/runtime/index.ts';
import { Title } from '../blocks/titles.tsx';
import { layerPart } from '../dialog/layers.tsx';
import { useTexts } from '../texts.ts';
import { useVisit } from '../visit-context.ts';
import { PageLink } from './page-link.tsx';

interface Props {
  layer: string | null;
  problems: readonly Problem[];
  title: string | undefined;
}

export function ErrorSummary({ layer, problems, title }: Props): ReactNode {
  const texts = useTexts();
  const { send, idOf, navigation } = useVisit();
  if (problems.length === 0) return null;

  const id = idOf(layerPart(layer, 'problems'));
  return (
    <div id={id} className="journey-problems" tabIndex={-1}>
      <div role="alert">
        <Title className="journey-problems-title">{title ?? texts.problems}</Title>
        <ul>
          {problems.map(({ key, message, context }) => (
            <li key={key ?? message}>
              {key === null ? (
                message
              ) : (
                <PageLink path={`${navigation.url()}#${idOf(key)}`} onFollow={() => send({ type: 'reveal', key })}>
                  {context && <span className="journey-problem-context">{context}</span>}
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

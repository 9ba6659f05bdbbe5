import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';
import { useView, useVisit } from '../visit-context.ts';
import { PageLink } from './page-link.tsx';

export function BackLink(): ReactNode {
  const texts = useTexts();
  const { send, navigation } = useVisit();
  const { back } = useView((view) => view.screen());
  return (
    <div className="journey-back">
      {back && (
        <PageLink
          path={back.path}
          onFollow={() => {
            if (!navigation.goBackTo(back.path)) send({ type: 'go', screen: back.screen });
          }}
        >
          {back.label ?? texts.back}
        </PageLink>
      )}
    </div>
  );
}

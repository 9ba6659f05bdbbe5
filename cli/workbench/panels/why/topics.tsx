import { type ReactNode, useEffect, useRef, useState } from 'react';
import { explain, placeAsked, topicsOn } from '../../../../engine/explain/why/explain.ts';
import { screenName } from '../../../../engine/explain/why/names.ts';
import type { Topic } from '../../../../engine/explain/why/reason.ts';
import { screenStatus } from '../../../../engine/explain/why/screens.ts';
import { isSame } from '../../../../engine/expression/json.ts';
import type { World } from '../../../../engine/runtime/model/world.ts';
import { required, type ScreenInfo } from '../../../../engine/runtime/program/outline.ts';
import { useSignal } from '../../page/signal.ts';
import { Filter, matches, Pane, StatusBadge } from '../parts.tsx';
import { RovingList } from '../roving-list.tsx';
import type { Seen } from '../seen.ts';
import type { PanelProps } from '../tools.ts';
import { Explained } from './reasons.tsx';

function surfaceOf(world: World, topic: Topic): ScreenInfo | undefined {
  if (topic.kind === 'block') return placeAsked(world, topic.key)?.scope.screen;
  return world.outline.surfaces.get(
    topic.kind === 'branch' ? (topic.screen ?? '') : topic.kind === 'screen' ? topic.id : '',
  );
}

function SurfacePicker({ tools, world, surface }: PanelProps & { world: World; surface: ScreenInfo }): ReactNode {
  const surfaces = [...world.outline.surfaces.values()].filter(
    ({ kind, screen }) => kind !== 'shell' || screen.blocks.length > 0,
  );
  const labelOf = (each: ScreenInfo): string => {
    if (each.kind === 'shell') return screenName(world, each);
    return `${each.kind === 'dialog' ? 'Dialog ' : ''}${each.id} (${screenStatus(world, each).label.toLowerCase()})`;
  };
  return (
    <select
      aria-label="Screen to ask about"
      value={surface.id}
      onChange={({ target }) => tools.topic.set({ kind: 'screen', id: target.value })}
    >
      {surfaces.map((each) => (
        <option key={each.id} value={each.id}>
          {labelOf(each)}
        </option>
      ))}
    </select>
  );
}

export function Topics({ tools, seen, showsCode }: PanelProps & { seen: Seen; showsCode: boolean }): ReactNode {
  const { world, mask } = seen;
  const { screen, dialogs } = world.store.state;
  const onShow: Topic = { kind: 'screen', id: dialogs.at(-1) ?? screen };
  const asked = useSignal(tools.topic) ?? onShow;
  const answer = explain(world, mask, asked);
  const topic = answer ? asked : onShow;
  const explanation = answer ?? explain(world, mask, onShow);
  const surface = surfaceOf(world, topic) ?? required(world.outline.surfaces, onShow.id);
  const [filter, setFilter] = useState('');
  const listed = topicsOn(world, mask, surface).filter(({ name, kind, status }) =>
    matches(filter, name, kind, status.label),
  );
  const name = JSON.stringify(topic);
  const answerPane = useRef<HTMLElement>(null);
  useEffect(() => {
    // The link that led here has gone with the last explanation, and the focus with it.
    if (document.activeElement === document.body && document.hasFocus())
      answerPane.current?.focus({ preventScroll: true });
    answerPane.current?.scrollTo(0, 0);
  }, [name]);
  return (
    <div className="panel-columns">
      <div className="panel">
        <div className="why-picker">
          <SurfacePicker tools={tools} world={world} surface={surface} />
          <Filter label="Find" value={filter} onChange={setFilter} />
        </div>
        <RovingList
          label="Things to ask about"
          rows={listed.map((each) => ({
            key: JSON.stringify(each.topic),
            isCurrent: isSame(each.topic, topic),
            onChoose: () => tools.topic.set(each.topic),
            content: (
              <>
                <span
                  className="panel-name"
                  data-kind={each.kind}
                  title={each.name}
                  style={{ paddingLeft: each.depth * 12 }}
                >
                  {each.name}
                </span>{' '}
                <StatusBadge {...each.status} />
              </>
            ),
          }))}
        />
      </div>
      <Pane label="Explanation" className="why-answer" ref={answerPane}>
        {explanation && <Explained key={name} tools={tools} explanation={explanation} showsCode={showsCode} />}
      </Pane>
    </div>
  );
}

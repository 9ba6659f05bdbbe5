import type { Program } from '../../engine/runtime/index.ts';
import { isField, outlineOf } from '../../engine/runtime/program/outline.ts';
import { funnelField } from '../../engine/runtime/service/funnel.ts';
import type { Count, Totals } from '../../server/funnel/counts.ts';
import { secondsAt } from '../../server/funnel/durations.ts';
import { plainText } from './wording.ts';

/** All are numbers of visits, but for `views`. */
export interface ScreenFigures {
  id: string;
  title: string;
  /** `removed` is a screen of an earlier version. */
  kind: 'main' | 'side' | 'removed';
  started: number;
  reached: number;
  views: number;
  completed: number;
  ended: number;
  stopped: number;
  /** In seconds. Absent if no visit has moved on from it. */
  time?: { stays: number; median: number; slow: number };
  /** By a screen's id, or what `leftBy` gives. */
  moves: Map<string, number>;
}

export interface FieldFigures {
  name: string;
  label: string;
  /** The title of its screen or dialog. */
  place: string;
  visits: number;
  shown: number;
  /** Absent in a dialog, whose openings are not counted. */
  reached?: number;
}

export interface Figures {
  visits: number;
  ended: number;
  stopped: number;
  days: Totals['visits'];
  /** In the order of the journey. */
  screens: ScreenFigures[];
  /** The most troublesome first. */
  fields: FieldFigures[];
}

const SLOW_SHARE = 0.9;

const sum = (numbers: Iterable<number>): number => [...numbers].reduce((total, each) => total + each, 0);

export function figuresOf(program: Program, { counts, visits: days }: Totals): Figures {
  const { screens: known, surfaces, blocks } = outlineOf(program);
  const reached = counts.filter(({ type }) => type === 'reached').map(({ screen }) => screen);
  const detailsOf = (type: Count['type'], screen: string): Map<string, number> =>
    new Map(
      counts.filter((each) => each.type === type && each.screen === screen).map((each) => [each.detail, each.count]),
    );
  const titleOf = (id: string): string => {
    const title = surfaces.get(id)?.screen.title;
    return (title && plainText(program, title)) ?? id;
  };

  const screens = [...new Set([...known.keys(), ...reached.sort()])].map((id): ScreenFigures => {
    const total = (type: Count['type']): number => sum(detailsOf(type, id).values());
    const screen = known.get(id)?.screen;
    return {
      id,
      title: titleOf(id),
      kind: !screen ? 'removed' : screen.openWhen && !screen.main ? 'side' : 'main',
      started: total('started'),
      reached: total('reached'),
      views: total('view'),
      completed: total('completed'),
      ended: total('ended'),
      stopped: total('stopped'),
      time: timeOf(detailsOf('time', id)),
      moves: detailsOf('moved', id),
    };
  });

  function labelOf(screen: string, name: string): string | undefined {
    for (const { block, step } of blocks.values()) {
      const isIt = isField(block) && step.screen.id === screen && funnelField(block.id) === name;
      if (isIt) return plainText(program, block.label);
    }
    return undefined;
  }

  const fields = counts
    .filter(({ type }) => type === 'erred')
    .map(({ screen, detail: name, count }): FieldFigures => ({
      name,
      label: labelOf(screen, name) ?? name,
      place: titleOf(screen),
      visits: count,
      shown: detailsOf('error', screen).get(name) ?? count,
      reached: screens.find(({ id }) => id === screen)?.reached,
    }))
    .sort((a, b) => b.visits - a.visits || b.shown - a.shown || a.name.localeCompare(b.name));

  const overall = (name: 'started' | 'ended' | 'stopped'): number => sum(screens.map((screen) => screen[name]));
  return { visits: overall('started'), ended: overall('ended'), stopped: overall('stopped'), days, screens, fields };
}

function timeOf(bySpan: Map<string, number>): ScreenFigures['time'] {
  const stays = new Map([...bySpan].map(([span, count]) => [Number(span), count]));
  const [median, slow] = [secondsAt(0.5, stays), secondsAt(SLOW_SHARE, stays)];
  return median === undefined || slow === undefined ? undefined : { stays: sum(stays.values()), median, slow };
}

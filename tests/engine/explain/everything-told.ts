import { exchangesIn } from '../../../engine/explain/exchanges.ts';
import { happeningsIn } from '../../../engine/explain/history.ts';
import { answersIn, valuesIn } from '../../../engine/explain/holdings.ts';
import { worldAt } from '../../../engine/explain/moment.ts';
import { maskExchange, maskFor } from '../../../engine/explain/secrets.ts';
import { explain, topicsOn } from '../../../engine/explain/why/explain.ts';

const unfolded = (reasons, depth) =>
  reasons.map(({ parts, ...line }) => ({ ...line, parts: depth > 0 ? unfolded(parts?.() ?? [], depth - 1) : [] }));

/** All that Ask why can show of a visit at one of its moments. */
export function everythingTold(moments, { run, after } = moments.at(-1)) {
  const mask = maskFor(moments);
  const world = worldAt(run, after);
  const topics = [
    ...[...world.outline.surfaces.values()].flatMap((surface) =>
      topicsOn(world, mask, surface).map(({ topic }) => topic),
    ),
    ...Object.keys(world.program.values).map((id) => ({ kind: 'value', id })),
  ];
  return {
    explanations: topics.map((topic) => {
      const { chapters, ...rest } = explain(world, mask, topic);
      return { ...rest, topic, chapters: chapters.map(({ reasons }) => unfolded(reasons, 3)) };
    }),
    answers: answersIn(world),
    values: valuesIn(world, mask),
    calls: exchangesIn(moments).map((exchange) => maskExchange(world.outline, exchange, mask)),
    history: happeningsIn(moments).map(({ words }) => words()),
  };
}

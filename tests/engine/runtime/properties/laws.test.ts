import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createEngine } from '../../../../engine/runtime/engine.ts';
import { Watchers } from '../../../../engine/runtime/state/watchers.ts';
import { blocksOf } from '../../../../engine/scenario/page.ts';
import { dice } from './random-journey.ts';
import { arrival, observe, randomVisit } from './random-visit.ts';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 40);

function forEachTransition(seed, check) {
  const numbers = fc.noBias(fc.infiniteStream(fc.nat(), { noHistory: true }));
  const property = fc.property(numbers, (stream) => {
    for (const transition of randomVisit(dice(stream), 80)) check(transition);
  });
  fc.assert(property, { seed, numRuns: RUNS });
}

/** A second opinion on what is live, from the stored entries alone. It takes each screen on the way to be complete. */
function modelOf({ fields, routes }, state) {
  const entryOf = (field) => state.entries[field.screen]?.[field.name];
  function isOnWay(screen) {
    let at = 's0';
    while (at < screen) at = routes[at](read);
    return at === screen;
  }
  function read(name) {
    const field = fields.find((each) => each.name === name);
    if (!isOnWay(field.screen) || !field.conditions.every(({ test }) => test(read))) return null;
    const raw = entryOf(field)?.raw ?? field.default ?? null;
    if (field.type === 'repeat') return 'rows';
    if (field.type === 'checkbox') return raw === true;
    if (raw === null || raw === '' || raw === 'x') return null;
    if (field.type === 'radio') return raw === 'c' && field.offer && !field.offer.test(read) ? null : raw;
    return field.type === 'number' ? Number(raw) : raw;
  }
  return read;
}

function answersIn({ named = {}, all = {} }) {
  const { group = {}, ...plain } = all;
  const grouped = Object.entries(group).map(([name, value]) => [`group.${name}`, value]);
  const isUnanswered = (value) => value === null || value === false;
  return [...Object.entries(named).filter(([, value]) => !isUnanswered(value)), ...Object.entries(plain), ...grouped];
}

/** Keeps a copy of each part of the view, and of each block that has ever shown, as a renderer does. */
function watchedPage(engine, state) {
  const watchers = new Watchers(() => engine.world(page.state).store.graph);
  const view = engine.view(() => page.state);
  function watch(name, read) {
    if (page.parts.has(name)) return;
    const part = { read, seen: read(view) };
    page.parts.set(name, part);
    watchers.add(
      () => read(view),
      () => (part.seen = read(view)),
    );
  }
  const watchShownBlocks = () => blocksOf(view, 'shown').forEach(({ key }) => watch(key, (from) => from.block(key)));
  const page = { engine, state, watchers, parts: new Map(), watchShownBlocks };
  for (const name of Object.keys(view)) if (name !== 'block') watch(name, (from) => from[name]());
  return page;
}

describe('over random journeys and events', () => {
  it('incremental state equals a from-scratch recomputation', () => {
    const screensSeen = new Set();
    forEachTransition(1, ({ made, journey, engine, before, event, after, effects }) => {
      const fresh = createEngine(journey);
      expect(fresh.transition(before, event)).toEqual({ state: after, effects });
      expect(observe(engine, after, made)).toEqual(observe(createEngine(journey), after, made));
      screensSeen.add(after.frozen ? 'final' : after.screen);
    });
    expect([...screensSeen]).toEqual(expect.arrayContaining(['s3', 'final']));
  });

  it('a page that reads only when it is told to is never out of date', () => {
    let page;
    let turns = 0;
    forEachTransition(7, ({ journey, engine, after }) => {
      if (page?.engine !== engine) page = watchedPage(engine, after);
      page.state = after;
      // The engine drops its graph for any other state.
      if (++turns % 25 === 0) engine.world({ ...after });
      page.watchers.notify();
      page.watchShownBlocks();
      const fresh = createEngine(journey).view(() => after);
      for (const [name, { read, seen }] of page.parts) expect(seen, name).toEqual(read(fresh));
    });
  });

  it('no request holds an answer that is not live', () => {
    let checked = 0;
    let setAside = 0;
    forEachTransition(2, ({ made, after, effects }) => {
      const live = modelOf(made, after);
      for (const { request } of effects.filter((effect) => effect.request?.data?.named)) {
        for (const [name, value] of answersIn(request.data)) {
          expect([name, Array.isArray(value) ? 'rows' : value]).toEqual([name, live(name)]);
          checked += 1;
        }
        expect(JSON.stringify(request.data.all ?? {})).not.toContain('secret');
        setAside += made.fields.filter(
          ({ screen, name }) => after.entries[screen]?.[name]?.raw && live(name) === null,
        ).length;
      }
    });
    expect(Math.min(checked, setAside)).toBeGreaterThan(10);
  });

  it('a reload changes nothing but sensitive answers', () => {
    let compared = 0;
    forEachTransition(3, ({ made, journey, engine, after, isIdle }) => {
      const saved = engine.save(after);
      expect(saved).not.toContain('secret-');
      if (!isIdle) return;
      const reloaded = createEngine(journey);
      const { path } = engine.view(() => after).screen();
      const { state } = reloaded.transition(reloaded.restore(saved), arrival(path, 'reload'));
      const plainEntries = ({ entries }) =>
        Object.values(entries)
          .flatMap(Object.entries)
          .filter(([key]) => !made.fields.find(({ name }) => name === key)?.sensitive)
          .sort();
      expect(plainEntries(state)).toEqual(plainEntries(after));
      const holdsSecret = made.fields.some(({ sensitive, screen, name }) => sensitive && after.entries[screen]?.[name]);
      if (holdsSecret) return;
      // A lookup's suggestions are a passing thing, like a menu that was open.
      const seen = (by, from) => {
        const { blocks, results, ...rest } = observe(by, from, made);
        const lasting = results.map(([result, { failures }]) => [result, failures]);
        return {
          ...rest,
          lasting,
          blocks: blocks.map((block) => (block.type === 'lookup' ? { ...block, options: [], search: '' } : block)),
        };
      };
      expect(seen(reloaded, state)).toEqual(seen(engine, after));
      compared += 1;
    });
    expect(compared).toBeGreaterThan(500);
  });

  it('a transition never changes the state that it was given, and leaves no list stuck', () => {
    const freeze = (value) => {
      if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
        Object.values(Object.freeze(value)).forEach(freeze);
    };
    forEachTransition(4, ({ after, isIdle }) => {
      freeze(after);
      if (isIdle) expect(after.tasks).toEqual({});
    });
  });
});

import type * as Format from '../../../schemas/types.ts';
import type { Gaps } from '../model/gaps.ts';
import type { Model } from '../model/model.ts';
import { topScope } from '../model/scope.ts';
import { createSlot } from '../model/slots.ts';
import type { Hole } from '../source/format/conform.ts';
import { defineBuiltInCalls } from './built-in-calls.ts';
import { createScreen } from './flow.ts';
import { addHole } from './holes.ts';
import { inferTypes } from './infer.ts';
import { defineCalls } from './parts.ts';

/** A model that knows the journey's own values and calls, and nothing yet of its screens. */
export function createModel(journey: Format.Journey, gaps: Gaps, holes: readonly Hole[] = []): Model {
  const values = Object.entries(journey.values ?? {});
  const model: Model = {
    journey,
    gaps,
    holes: new Map(),
    apis: new Map(),
    screens: new Map(),
    brokenLinks: [],
    steps: { all: [], qualified: new Map(), bare: new Map() },
    shell: createScreen('shell', ['shell'], { title: '' }, 'shell'),
    openables: { all: [], qualified: new Map(), bare: new Map() },
    openings: [],
    tokens: new Map(),
    calls: { all: [], qualified: new Map(), bare: new Map() },
    values: new Map(values.map(([id, source]) => [id, { id, path: ['values', id], source, reads: [] }])),
    uses: [],
    blocks: [],
    fields: [],
    answers: createSlot(''),
    types: inferTypes(journey, () => model),
    reads: [],
    startReads: [],
    tables: [],
    conditions: [],
    printed: [],
    unused: [],
    actions: [],
    requests: [],
    serverCalls: [],
    urls: [],
    fetches: new Map(),
    expanded: new Set(),
    expansion: 0,
    idCounts: new Map(),
    faults: [],
  };
  for (const hole of holes) addHole(hole, model);
  defineCalls(journey.calls, [], topScope(model));
  defineBuiltInCalls(model);
  return model;
}

import type * as Format from '../../../schemas/types.ts';
import type { Gaps } from '../model/gaps.ts';
import type { Model } from '../model/model.ts';
import { topScope } from '../model/scope.ts';
import { createSlot } from '../model/slots.ts';
import { inferTypes } from './infer.ts';
import { defineCalls } from './parts.ts';

/** A model that knows the journey's own values and calls, and nothing yet of its screens. */
export function createModel(journey: Format.Journey, gaps: Gaps): Model {
  const values = Object.entries(journey.values ?? {});
  const model: Model = {
    journey,
    gaps,
    apis: new Map(),
    screens: new Map(),
    brokenLinks: [],
    steps: { all: [], qualified: new Map(), bare: new Map() },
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
    urls: [],
    fetches: new Map(),
    expanded: new Set(),
    expansion: 0,
    idCounts: new Map(),
    faults: [],
  };
  defineCalls(journey.calls, [], topScope(model));
  return model;
}

import { createEngine, type Engine } from '../runtime/engine.ts';
import type { CompiledJourney, View } from '../runtime/index.ts';
import type { Probe } from '../runtime/model/world.ts';
import type { State } from '../runtime/state/state.ts';
import type { Setting } from './moment.ts';

interface Stage {
  engine: Engine;
  view: View;
}

/** An engine, and its view of the current state, for each `config` that visits are made with. */
export class Stages {
  private readonly known = new Map<Setting['config'], Stage>();
  private readonly make: (config: Setting['config']) => Stage;

  constructor(journey: CompiledJourney, state: () => State, probe: Probe | undefined) {
    this.make = (config) => {
      const engine = createEngine(journey, config, probe);
      return { engine, view: engine.view(state) };
    };
  }

  with(config: Setting['config']): Stage {
    let stage = this.known.get(config);
    if (!stage) this.known.set(config, (stage = this.make(config)));
    return stage;
  }
}

import type { Reply } from '../../schemas/types.ts';
import { isSame } from '../expression/json.ts';
import { StepFailure } from '../scenario/failure.ts';
import type { Ground } from './ground.ts';
import type { Pilot } from './pilot.ts';
import { INPUT } from './plan.ts';
import { type Precedent, scriptFor } from './precedents.ts';
import { beginning, type Moment } from './moment.ts';
import type { Rehearsal } from './rehearsal.ts';

/** A moment of some scenario, and by a step's text, the moments that it has led to. */
interface Fork {
  at: Moment;
  next: Map<string, Fork[]>;
}

/** Takes visits through scenarios' steps. What several scenarios begin with is played once. */
export class Retracing {
  private readonly starts = new Map<string, Fork>();
  private readonly ground: Ground;
  private readonly rehearsal: Rehearsal;

  constructor(ground: Ground, rehearsal: Rehearsal) {
    this.ground = ground;
    this.rehearsal = rehearsal;
  }

  /** The plan's replies and failures come before the scenario's. It stops at a step that they leave no place for. */
  follow(precedent: Precedent, pilot: Pilot): void {
    const { rehearsal } = this;
    const { serve } = rehearsal;
    const scripted = (id: string, before: Moment['requests']): Reply | undefined => {
      const call = this.ground.survey.calls.get(id);
      const isPlanned = [INPUT.reply(id), INPUT.failure(id)].some((key) => pilot.planned(key) !== undefined);
      const script = call && !isPlanned ? scriptFor(precedent, call) : [];
      return script[before.filter((request) => request.call === id).length] ?? script.at(-1);
    };
    let fork = this.startOf(precedent);
    const isAsScripted = ({ at: { requests } }: Fork): boolean =>
      requests.every(
        ({ call, reply }, index) =>
          index < fork.at.requests.length || isSame(scripted(call, requests.slice(0, index)), reply),
      );
    rehearsal.serve = (id) => scripted(id, rehearsal.at.requests) ?? serve(id);
    try {
      for (const step of precedent.steps) {
        const known = fork.next.get(JSON.stringify(step)) ?? [];
        let next = known.find(isAsScripted);
        if (!next) {
          rehearsal.at = fork.at;
          rehearsal.take(step);
          next = { at: rehearsal.at, next: new Map() };
          if (isAsScripted(next)) fork.next.set(JSON.stringify(step), [...known, next]);
        }
        fork = next;
      }
    } catch (error) {
      if (!(error instanceof StepFailure) || fork.at.steps.length === 0) throw error;
    } finally {
      rehearsal.serve = serve;
    }
    rehearsal.at = fork.at;
  }

  private startOf({ setting }: Precedent): Fork {
    const key = JSON.stringify(setting);
    const start = this.starts.get(key) ?? { at: beginning(setting), next: new Map<string, Fork[]>() };
    this.starts.set(key, start);
    return start;
  }
}

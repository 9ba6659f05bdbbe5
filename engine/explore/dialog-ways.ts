import { required } from '../runtime/program/outline.ts';
import type { Ground } from './ground.ts';
import { all } from './logic/formula.ts';
import { demandsIn } from './logic/passing.ts';
import { INPUT, type Plan } from './plan.ts';
import type { Moment } from './moment.ts';
import type { Rehearsal } from './rehearsal.ts';
import { situationOf } from './verdict.ts';

/** What a visit has seen of a dialog. */
export interface DialogMet {
  labels: Set<string>;
  /** When a submit had left it open. */
  refusedAt?: Moment;
}

/** Thinks of other ways through a dialog, and offers each once. */
export class DialogWays {
  private readonly offered = new Set<string>();
  private readonly ground: Ground;
  private readonly rehearsal: Rehearsal;

  constructor(ground: Ground, rehearsal: Rehearsal) {
    this.ground = ground;
    this.rehearsal = rehearsal;
  }

  /** It may move the rehearsal to another moment. */
  through(id: string, { labels, refusedAt }: DialogMet, plan: Plan): Plan[] {
    const isNew = (way: string): boolean => this.offered.size < this.offered.add(way).size;
    const presses = [...labels].filter((label) => isNew(`${id} ${label}`));
    return [
      ...(refusedAt && isNew(id) ? this.accepted(id, refusedAt, plan) : []),
      ...presses.map((press) => ({ ...plan, [INPUT.late(id)]: [{ press }] })),
    ];
  }

  private accepted(id: string, at: Moment, plan: Plan): Plan[] {
    this.rehearsal.at = at;
    const situation = situationOf(this.ground, this.rehearsal, plan, 'here');
    const demands = demandsIn(situation, required(situation.world.outline.surfaces, id));
    return situation.plansFor(all(...demands.map(({ formula }) => formula)), 2);
  }
}

import type { ScreenNode, Slot, ValueNode } from '../model/nodes.ts';
import type { Use } from '../model/scope.ts';
import { Solver } from '../model/solver.ts';
import type { Rule } from './rule.ts';

/** A group that holds answers of a side trip, and the first screen on the main way that adds to it. */
interface Group {
  slot: Slot;
  trip: ScreenNode;
  joinsAt: number;
}

export const sideTripGroup: Rule = {
  id: 'side-trip-group',
  description: 'The main way reads a group whose answers all belong to a side trip, which gives null.',
  severity: 'warning',
  check(model, report, isSound) {
    if (!isSound) return;
    const ofSlot = new Solver().remember((slot: Slot): Group | undefined => {
      const screens = slot.fields.length === 0 && slot.fullName !== '' ? [...slot.under.keys()] : [];
      const trip = screens.find(({ isMain, kind }) => !isMain && kind === 'screen');
      return trip && { slot, trip, joinsAt: screens.find(({ isMain }) => isMain)?.order ?? Infinity };
    }, undefined);
    const emptiest = (groups: (Group | undefined)[]): Group | undefined =>
      groups.reduce((most, each) => (each && (!most || each.joinsAt > most.joinsAt) ? each : most), undefined);
    const groupOf = ({ target }: Use): Group | undefined => {
      if (target.kind === 'value') return ofValue(target.value);
      return target.kind === 'answer' ? emptiest(target.slots.map(ofSlot)) : undefined;
    };
    const ofValue: (value: ValueNode) => Group | undefined = new Solver().remember(
      ({ reads }: ValueNode) => emptiest(reads.map(groupOf)),
      undefined,
    );

    for (const use of model.reads) {
      const { screen } = use.scope;
      const group = screen?.isMain ? groupOf(use) : undefined;
      if (!screen || !group || group.joinsAt <= screen.order) continue;
      const { slot, trip } = group;
      const subject = use.target.kind === 'value' ? `${use.text} reads answers.${slot.fullName}, which` : use.text;
      const example = slot.under.get(trip)?.[0]?.fullName ?? '';
      const cause = `a group holds only answers from the way there, and these are asked on the side trip "${trip.id}"`;
      report(
        use.at,
        `${subject} is always null on screen "${screen.id}": ${cause}. Name each one, as in answers.${example}.`,
      );
    }
  },
};

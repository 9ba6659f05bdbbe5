import type { Cart } from '../cart/cart.ts';
import type { Context } from '../context.ts';
import type { DueDates } from '../contract/checkout.generated.ts';
import { yesNo } from '../contract/values.ts';
import { dateLabel, openingsOf, scheduleOf } from './calendar.ts';
import { installOptions, installTypeOf } from './choice.ts';
import { alwaysTaken, freeOpenings } from './reservations.ts';

export async function describeDueDates({ db, demo, now }: Context, cart: Cart): Promise<DueDates> {
  const { installation } = cart.catalogue;
  const kind = installTypeOf(cart);
  const openings = openingsOf(installation, kind, now());
  const free = await freeOpenings(db, cart, openings, now());
  const days = new Set(free.map(({ date }) => date));
  const dates = [...days].map((date) => ({ date, label: dateLabel(date) }));
  const intervals = free.map(({ date, timeSlot, timeSlotCode }) => ({ date, timeSlot, timeSlotCode }));
  const options = installOptions(cart);
  const taken = alwaysTaken(openings, demo);
  return {
    GetDueDateStatus: free.length > 0 ? 'SUCCESS' : 'FAILURE',
    DueDates: JSON.stringify(dates),
    DueDateIntervals: JSON.stringify(intervals),
    appointmentCode: JSON.stringify({ code: kind }),
    SIselected: kind,
    ShowSelfTechInstall: yesNo(options.length > 0),
    showTechInstall: yesNo(kind === 'TECH'),
    techOptionFields: options,
    dispatchInfoField: scheduleOf(installation, kind).note,
    holdMinutes: installation.holdMinutes,
    demoHint: taken ? `Demo: the slot between ${taken.timeSlot} on ${dateLabel(taken.date)} is always taken.` : null,
  };
}

import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { DOCUMENTS } from '../../../../journeys/business-ordering/backend/contract/operations.ts';
import { finishCheckout, freeSlots, orderOf, reserve, slotsIn, STEPS, takeSteps } from './checking-out.ts';
import { FIBRE, HSI_ONLY, startProvider } from './harness.ts';

const SELF = { isSelfInstall: true, isTechInstall: false };
const TECH = { isSelfInstall: false, isTechInstall: true };
const TAKEN = {
  Status: 'failure',
  ErrorCode: 'SLOT_TAKEN',
  ErrorMessage: 'Selected Slot in the given Due Date is not available. Please select other Slot/Date',
};

async function shopWith({ capacity = 1, demo = false, startAt = '2027-03-01T15:00:00Z', windowDays = 14 } = {}) {
  const provider = await startProvider({
    config: { demo },
    startAt,
    editCatalogue: ({ installation }) => {
      installation.windowDays = windowDays;
      for (const slot of installation.technician.slots) slot.capacity = capacity;
    },
  });
  async function visit(address: object = FIBRE) {
    const visitor = await provider.visit(address);
    const isCopper = address === HSI_ONLY;
    await visitor.choosePlan(isCopper ? 'hsi-10' : 'fiber-100', 'MonthToMonth');
    await visitor.chooseRouter(null, 'router-own', isCopper ? 'HSIDATA' : 'FIOSDATA');
    return visitor;
  }
  return { ...provider, visit };
}

test("dates are working days from the shop's own today, sent as JSON inside strings", async () => {
  // It is still December 21 in New York.
  const visitor = await (await shopWith({ startAt: '2026-12-22T03:00:00Z', windowDays: 5 })).visit();
  const reply = await visitor.call('getDueDates');
  expect(JSON.parse(reply.DueDates)).toEqual([
    { date: '2026-12-24', label: 'Thursday, December 24, 2026' },
    { date: '2026-12-28', label: 'Monday, December 28, 2026' },
  ]);
  expect(slotsIn(reply)[4]).toEqual({ date: '2026-12-28', timeSlot: '11:00 AM and 2:00 PM', timeSlotCode: 'MD' });
  expect(reply).toMatchObject({ GetDueDateStatus: 'SUCCESS', ShowSelfTechInstall: 'N', demoHint: null });
  expect(reply.dispatchInfoField).toMatch(/three hours.*18 or older/);

  const { components } = DOCUMENTS.checkout!;
  for (const name of ['DueDates', 'DueDateIntervals', 'appointmentCode'] as const) {
    const { contentSchema } = components.schemas.DueDates!.properties[name];
    const fits = new Ajv2020({ strict: false, validateFormats: false }).compile({ ...contentSchema, components });
    expect(fits(JSON.parse(reply[name])), name).toBe(true);
  }
});

test('a full calendar has no dates', async () => {
  const visitor = await (await shopWith({ capacity: 0 })).visit();
  expect(await visitor.call('getDueDates')).toMatchObject({ GetDueDateStatus: 'FAILURE', DueDates: '[]' });
});

test('20 visitors racing for the last place in a slot get one reservation', async () => {
  const { visit } = await shopWith({ capacity: 2 });
  const early = await visit();
  const [slot] = await freeSlots(early);
  await reserve(early, slot);
  const visitors = await Promise.all(Array.from({ length: 20 }, () => visit()));
  const replies = await Promise.all(visitors.map((visitor) => reserve(visitor, slot)));
  expect(replies.filter(({ Status }) => Status !== 'success')).toEqual(Array(19).fill(TAKEN));
  const infos = await Promise.all(visitors.map((visitor) => visitor.call('getCheckoutInfo')));
  expect(infos.filter(({ appointment }) => appointment)).toHaveLength(1);
}, 60_000);

test('an expired reservation frees its slot, and an order keeps it', async () => {
  const { visit, advance } = await shopWith();
  const [idler, buyer] = [await visit(), await visit()];
  const [slot] = await freeSlots(idler);
  await reserve(idler, slot);
  advance({ minutes: 29 });
  expect(await freeSlots(buyer)).not.toContainEqual(slot);
  expect(await reserve(buyer, slot)).toEqual(TAKEN);
  advance({ minutes: 1 });
  await finishCheckout(buyer);
  await buyer.call('submitOrder');
  expect((await orderOf(buyer)).appointment).toMatchObject({ dueDate: slot?.date, timeSlotCode: slot?.timeSlotCode });
  advance({ minutes: 120 });
  expect(await reserve(idler, slot)).toEqual(TAKEN);
});

test('picking again replaces a reservation, and a refusal keeps it', async () => {
  const { visit } = await shopWith();
  const [mover, other] = [await visit(), await visit()];
  const [first, second] = await freeSlots(mover);
  await reserve(mover, first);
  expect((await reserve(mover, first)).Status).toBe('success');
  const { appointment } = await reserve(mover, second);
  expect((await reserve(other, first)).Status).toBe('success');
  expect(await reserve(mover, first)).toEqual(TAKEN);
  expect((await mover.call('getCheckoutInfo')).appointment).toEqual(appointment);
});

test('each state has its own capacity', async () => {
  const { visit } = await shopWith();
  const boston = await visit();
  const [slot] = await freeSlots(boston);
  await reserve(boston, slot);
  const newYork = await visit({ zipCode: '10001', streetAddress: '104 Thimblewick Avenue' });
  expect((await reserve(newYork, slot)).Status).toBe('success');
});

test('a slot that is not in the calendar is refused', async () => {
  const visitor = await (await shopWith()).visit();
  const offered = { dueDate: '2027-03-04', timeSlotCode: 'AM' };
  const dates = ['2027-03-03', '2027-03-06', '2027-03-18', 'soon'].map((dueDate) => ({ dueDate }));
  for (const change of [...dates, { timeSlotCode: 'DAY' }, { appointmentCode: 'SELF' }]) {
    expect(await visitor.call('reserveDueDate', { ...offered, ...change })).toEqual(TAKEN);
  }
  expect((await visitor.call('reserveDueDate', offered)).Status).toBe('success');
});

test.each([
  [true, 'failure', 'Demo: the slot between 2:00 PM and 5:00 PM on Wednesday, March 17, 2027 is always taken.'],
  [false, 'success', null],
])('with demo %s, reserving the last slot ends in %s', async (demo, status, hint) => {
  const visitor = await (await shopWith({ demo })).visit();
  const dates = await visitor.call('getDueDates');
  expect([dates.demoHint, (await reserve(visitor, slotsIn(dates).at(-1))).Status]).toEqual([hint, status]);
});

test('self-installation changes the cart and the dates, and releases the slot but not the terms', async () => {
  const { visit } = await shopWith();
  const visitor = await visit(HSI_ONLY);
  const before = await visitor.call('getDueDates');
  expect(before).toMatchObject({
    ShowSelfTechInstall: 'Y',
    SIselected: 'TECH',
    techOptionFields: [
      { type: 'TECH', price: 99 },
      { type: 'SELF', price: 0 },
    ],
  });
  await finishCheckout(visitor);

  const { revision } = await visitor.call('generateDueDates', SELF);
  const selections = { installations: 'install-self' };
  expect(await visitor.cart()).toMatchObject({ revision, selections, equipmentAndOnetimeChargesTotal: 49 });
  expect(await visitor.call('getCheckoutInfo')).toMatchObject({ terms: { tosCheck: true }, appointment: null });
  expect(await freeSlots(await visit())).toEqual(slotsIn(before));
  await takeSteps(visitor, [STEPS.slot, STEPS.payment]);
  expect(await visitor.call('generateDueDates', SELF)).toEqual({ Status: 'success', revision });
  await visitor.call('submitOrder');
  expect((await orderOf(visitor)).appointment).toMatchObject({ SIselected: 'SELF', timeSlot: '8:00 AM and 8:00 PM' });
});

test('changing the installation does not accept terms that were not accepted', async () => {
  const visitor = await (await shopWith()).visit(HSI_ONLY);
  await visitor.call('generateDueDates', SELF);
  await visitor.call('generateDueDates', TECH);
  expect((await visitor.cart()).equipmentAndOnetimeChargesTotal).toBe(148);
  expect((await visitor.call('getCheckoutInfo')).terms.tosCheck).toBe(false);
});

test('fibre cannot be self-installed, and one kind must be chosen', async () => {
  const visitor = await (await shopWith()).visit();
  expect((await visitor.call('generateDueDates', SELF)).ErrorCode).toBe('NOT_AVAILABLE');
  expect((await visitor.call('generateDueDates', { ...SELF, isTechInstall: true })).ErrorCode).toBe('INVALID_DETAILS');
});

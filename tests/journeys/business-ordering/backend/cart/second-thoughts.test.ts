import { expect, test } from 'vitest';
import { shop, to } from './shopping.ts';

test('the TV terms must be accepted again for another viewing option', async () => {
  const visitor = await shop({ bundleID: 'fiber-100.VIDEO' });
  await visitor.update('TV', { ViewSelection: to('public'), TOSAccepted: 'Y' });
  expect((await visitor.update('TV', { ViewSelection: to('public') })).selections.tvTermsAccepted).toBe(true);
  expect((await visitor.update('TV', { ViewSelection: to('hospitality') })).selections.tvTermsAccepted).toBe(false);
});

test('two lines cannot share a subscriber, but can swap theirs', async () => {
  const visitor = await shop({ bundleID: 'BDVW', nLines: 2 });
  const line = (LineNO: number, Email: string) => ({ LineNO, SubscriberInfo: { Email } });
  await visitor.update('VOICE', { PhoneLines: [line(1, 'ann@acme.example'), line(2, 'bo@acme.example')] });
  const shared = await visitor.call('updatePhone', { PhoneLines: [line(2, 'Ann@acme.example')] });
  expect(shared).toMatchObject({ ErrorCode: 'INVALID_DETAILS', ErrorMessage: expect.stringContaining('Another line') });
  await visitor.update('VOICE', { PhoneLines: [line(1, 'bo@acme.example'), line(2, 'ann@acme.example')] });
});

test('phones are not charged with standard phone, and come back once with digital voice', async () => {
  const visitor = await shop({ bundleID: 'BDV' });
  const chosen = await visitor.update('VOICE', { EquipMapping: [{ EqpID: 'desk-basic', Quantity: 2 }] });
  const standard = await visitor.bundle({ bundleID: 'PHONE' });
  expect(standard.equipmentAndOnetimeCharges.filter(({ type }) => type === 'equipment')).toEqual([]);

  const back = await visitor.bundle({ bundleID: 'BDV' });
  expect(back.equipmentAndOnetimeCharges).toEqual(chosen.equipmentAndOnetimeCharges);
  expect(back.selections.equipmentChoice).toBe('Buy');

  await visitor.update('VOICE', { EquipmentChoice: 'NoEquipment' });
  expect((await visitor.bundle({ bundleID: 'BDVW' })).selections.equipmentChoice).toBe('NoEquipment');
});

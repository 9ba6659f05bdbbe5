import { isUsableEmail, usablePhone } from '../../checkout/contact-checks.ts';
import type { CartChange, GlobalValues, LineChange, ListingChange } from '../../contract/cart.generated.ts';
import { present } from '../../contract/values.ts';
import { available, inRange, notAvailable, Refusal } from '../refusal.ts';
import type { Basket, Line, Voice } from '../selections.ts';
import { changeEquipment } from './equipment.ts';
import { checkOld, pickOne, setCounts, swap, swapOne } from './picks.ts';

export function changeVoice(basket: Basket, change: CartChange): void {
  const voice = () => available(basket.selections.voice);

  const lines = [...(change.PhoneLines ?? []), ...(change.BdvPhoneLines ?? [])];
  for (const line of lines) changeLine(basket, voice(), line);
  if (lines.length > 0) requireOwnEmails(voice());
  for (const { OldTN } of change.FaxLines?.SelectedFaxlines ?? []) checkOld(digits(OldTN), voice().faxNumber);
  swapOne(basket, 'faxLines', change.FaxLines);
  setCounts(basket, 'faxJacks', change.FaxJacks);
  setCounts(basket, 'jacks', [...(change.Jacks ?? []), ...(change.BdvJacks ?? [])]);
  for (const plan of [change.Maintenance, change.BdvMaintenance]) swapOne(basket, 'maintenance', plan);
  for (const listing of [change.DirListing, change.BdvDirListing]) swapOne(basket, 'listings', listing);
  for (const details of [change.ListingInfo, change.BdvListingInfo]) {
    if (details) changeListing(basket, voice(), details);
  }
  for (const values of [change.GlobalValues, change.BdvGlobalValues]) {
    if (values) setGlobalValues(voice(), values);
  }
  if (change.BatterySelected) pickOne(basket, 'powerReserve', change.BatterySelected);
  if (change.EquipmentChoice || change.EquipMapping) changeEquipment(basket, voice(), change);
  if (change.SectionVisited) requireMeetings(voice())[`${change.SectionVisited}Visited`] = true;
}

export function accept911(basket: Basket, accepted: boolean): void {
  const voice = available(basket.selections.voice);
  if (voice.kind === 'PHONE') throw notAvailable();
  voice.accepted911 = accepted;
}

function requireMeetings(voice: Voice): Voice {
  if (voice.kind !== 'BDVW') throw notAvailable();
  return voice;
}

function requireOwnEmails({ lines }: Voice): void {
  const emails = lines.flatMap(({ email }) => email?.toLowerCase() ?? []);
  if (new Set(emails).size === emails.length) return;
  throw new Refusal('INVALID_DETAILS', 'Another line has that email address. Enter a different one for each line.');
}

function digits(number: string | null | undefined): string | null | undefined {
  return number && number.replace(/[\s().-]/g, '');
}

function changeLine(basket: Basket, voice: Voice, change: LineChange): void {
  const line = available(voice.lines[inRange(change.LineNO, 1, voice.lines.length, 'Line') - 1]);
  swap({ OldID: change.OldPlanID, NewID: change.NewPlanID ?? change.OldPlanID }, [line.planId], (id) => {
    const plans = basket.catalogue.voice.linePlans.slice(0, change.LineNO === 1 ? 1 : undefined);
    line.planId = available(plans.find((plan) => plan.id === id)).id;
  });

  checkOld(digits(change.OldTN) || undefined, line.number);
  const wanted = digits(change.NewTN);
  if (wanted) line.number = wanted;

  if (!change.selected && !change.SubscriberInfo) return;
  requireMeetings(voice);
  changeSubscriber(basket, line, change);
}

function changeSubscriber({ catalogue }: Basket, line: Line, { selected, SubscriberInfo = {} }: LineChange): void {
  const { SubscriberType, Email } = SubscriberInfo;
  line.device = selected ?? line.device;
  if (SubscriberType) {
    line.subscriberType = available(catalogue.voice.subscriberTypes.find(({ id }) => id === SubscriberType)).id;
  }
  if (Email === undefined) return;
  line.email = present(Email) ?? null;
  if (line.email !== null && !isUsableEmail(line.email)) {
    throw new Refusal('INVALID_DETAILS', 'Enter a valid email address for this line.');
  }
}

function changeListing({ catalogue }: Basket, voice: Voice, change: ListingChange): void {
  for (const field of Object.keys(change) as (keyof ListingChange)[]) {
    voice.listing[field] = present(change[field]) ?? null;
  }
  const heading = present(change.YellowPageHeading);
  if (heading && (voice.kind !== 'PHONE' || !catalogue.voice.yellowPageHeadings.some(({ id }) => id === heading))) {
    throw notAvailable();
  }
  const phone = present(change.PhoneNo);
  if (!phone) return;
  voice.listing.PhoneNo = usablePhone(phone, catalogue.blockedPhoneNumbers);
  if (!voice.listing.PhoneNo) throw new Refusal('INVALID_DETAILS', 'Enter a valid phone number for your listing.');
}

function setGlobalValues(voice: Voice, values: GlobalValues): void {
  for (const { Key, Value } of values) {
    voice.globalValues = [...voice.globalValues.filter((entry) => entry.Key !== Key), { Key, Value: Value ?? '' }];
  }
}

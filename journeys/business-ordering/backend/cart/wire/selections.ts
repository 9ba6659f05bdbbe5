import type { Line, Selections } from '../../contract/cart.generated.ts';
import { dollars, yesNo } from '../../contract/values.ts';
import { byGroup, groupsOf } from '../../data/product-groups.ts';
import { chosen, chosenId } from '../holdings.ts';
import { bundleId, mixOf, servicesInCart } from '../mix.ts';
import { lineNumbers, type Basket } from '../selections.ts';
import { monthlyText } from './choices.ts';

const BLANK_LISTING: Selections['ListingInfo'] = {
  CompanyName: null,
  FirstName: null,
  MidName: null,
  LastName: null,
  Degree: null,
  Designation: null,
  PhoneNo: null,
  Street: null,
  City: null,
  YellowPageHeading: null,
};

export function toSelections(basket: Basket): Selections {
  const { selections } = basket;
  const { voice, tv } = selections;
  return {
    BundleId: bundleId(mixOf(selections)),
    servicesInCart: servicesInCart(basket),
    contract: selections.contract,
    internet: selections.planId !== null,
    phone: selections.phoneTicked,
    tv: tv !== null,
    planId: selections.planId,
    IPType: chosen(basket, 'ipAddresses')[0]?.product.ipType ?? 'Dynamic',
    voiceKind: voice?.kind ?? null,
    lineCount: voice?.lines.length ?? 0,
    lines: toLines(basket),
    faxTN: voice?.faxNumber ?? null,
    equipmentChoice: voice?.equipmentChoice ?? null,
    EquipMapping: toEquipMapping(basket),
    ListingInfo: { ...BLANK_LISTING, ...voice?.listing },
    GlobalValues: voice?.globalValues ?? [],
    accepted911: voice?.accepted911 ?? false,
    equipmentVisited: voice?.equipmentVisited ?? false,
    featuresVisited: voice?.featuresVisited ?? false,
    tvPlanId: tv?.planId ?? null,
    tvView: tv?.view ?? null,
    PeopleCount: tv?.people ?? null,
    SatelliteOrDish: tv?.dish ?? 'NA',
    tvTermsAccepted: tv?.termsAccepted ?? false,
    NumberOfLicenses: chosen(basket, 'meetings')[0]?.quantity ?? 1,
    techTeamUser: selections.techTeamUser,
    webListing: selections.webListing,
    storedLabel: selections.label,
    ...byGroup(groupsOf('one'), (group) => chosenId(basket, group)),
    ...byGroup(groupsOf('many'), (group) => chosen(basket, group).map(({ product }) => product.id)),
  };
}

function toLines({ catalogue, selections: { voice } }: Basket): Line[] {
  if (!voice) return [];
  const { linePlans } = catalogue.voice;
  return voice.lines.map(({ number, planId, device, subscriberType, email }, index) => ({
    LineNO: index + 1,
    TN: number ?? '',
    displayTN: number?.replace(/(\d{3})(\d{3})/, '$1.$2.') ?? '',
    planId,
    planChoices: (index === 0 ? [{ ...linePlans[0], cents: 0 }] : linePlans).map(({ id, name, cents }) => ({
      id,
      name,
      Price: dollars(cents),
      PriceText: monthlyText(cents),
    })),
    selected: device,
    SubscriberType: subscriberType,
    Email: email,
    IsBDVWAdmin: yesNo(voice.kind === 'BDVW' && index === 0),
  }));
}

/** Phones that the visitor gave no numbers take the lines in turn. Accessories and extra handsets have none. */
function toEquipMapping(basket: Basket): Selections['EquipMapping'] {
  const phones = chosen(basket, 'phones');
  if (phones.length === 0) return [{ EqpID: 'NoEquipment', Quantity: 0, AddlHandset: 0, TNs: [] }];
  const numbers = lineNumbers(basket.selections);
  const extraHandsets = phones.find(({ product }) => product.handsetRole === 'additional')?.quantity ?? 0;
  let turn = 0;
  const nextNumber = () => numbers[turn++ % numbers.length] ?? '';

  return phones.map(({ product: { id, phoneType, handsetRole }, quantity }) => {
    const pick = basket.selections.picks.find((candidate) => candidate.group === 'phones' && candidate.id === id);
    const asked = pick?.numbers?.filter((number) => numbers.includes(number)) ?? [];
    const rings = phoneType !== 'accessories' && handsetRole !== 'additional';
    const TNs = Array.from({ length: rings ? quantity : 0 }, (_, index) => asked[index] ?? nextNumber());
    return { EqpID: id, Quantity: quantity, AddlHandset: handsetRole === 'base' ? extraHandsets : 0, TNs };
  });
}

import type { Gap, Readiness } from '../contract/cart.generated.ts';
import { chosenId, holds, onSale, tvPlanOf } from './holdings.ts';
import { lacksInternet, mixOf } from './mix.ts';
import type { Basket } from './selections.ts';

/** Whether something is missing, which choice would supply it, and what to say. */
type Check = [missing: boolean, about: Gap['about'], message: string];

export function readinessOf(basket: Basket): Readiness {
  const { planId, phoneTicked, voice, tv } = basket.selections;
  const needsRouter = (planId !== null || tv !== null) && chosenId(basket, 'routers') === null;
  const alone = planId === null && !phoneTicked && !tv;
  const checks: [Gap['code'], Check[]][] = [
    ['EMPTY', [[alone, 'services', 'Choose at least one service.']]],
    [
      'FEATURES',
      [[voice?.kind === 'BDVW' && !voice.featuresVisited, 'features', 'Review the features of your phone service.']],
    ],
    [
      'INTERNET',
      [[lacksInternet(mixOf(basket.selections)), 'internet', 'Add internet to order phone and TV together.']],
    ],
    ['ROUTER', [[needsRouter, 'router', 'Select a router, or bring your own.']]],
    ['PHONE', phoneChecks(basket)],
    ['EQUIPMENT', equipmentChecks(basket)],
    ['TV', tvChecks(basket)],
    ['ADD_ONS', addOnChecks(basket)],
  ];
  const gaps = checks.flatMap(([code, list]) => {
    const first = list.find(([missing]) => missing);
    return first ? [{ code, about: first[1], message: first[2] }] : [];
  });
  const clear = (...codes: Gap['code'][]) => !gaps.some(({ code }) => codes.includes(code));
  return {
    ready: gaps.length === 0,
    internet: planId === null || clear('ROUTER'),
    phone: clear('FEATURES', 'PHONE', 'EQUIPMENT'),
    tv: !tv || clear('TV', 'ROUTER'),
    addOns: clear('ADD_ONS'),
    subscribers: !lacksSubscribers(basket),
    gaps,
  };
}

function lacksSubscribers({ selections: { voice } }: Basket): boolean {
  return voice?.kind === 'BDVW' && voice.lines.some(({ email }) => email === null);
}

function phoneChecks(basket: Basket): Check[] {
  const { voice, phoneTicked } = basket.selections;
  if (!voice) return [[phoneTicked, 'phoneService', 'Choose a phone service, or uncheck phone.']];
  const { CompanyName, Street, City, YellowPageHeading } = voice.listing;
  const listed = holds(basket, 'listings');
  return [
    [holds(basket, 'faxLines') && voice.faxNumber === null, 'faxLine', 'Choose your standard phone line again.'],
    [lacksSubscribers(basket), 'subscribers', 'Enter an email address for each phone line.'],
    [chosenId(basket, 'listings') === null, 'listing', 'Choose whether to have a directory listing.'],
    [
      listed && !(CompanyName && Street && City),
      'listing',
      'Enter the company, street and city for your directory listing.',
    ],
    [
      listed && voice.kind === 'PHONE' && !YellowPageHeading,
      'listing',
      'Choose a yellow pages heading for your listing.',
    ],
    [chosenId(basket, 'powerReserve') === null, 'powerReserve', 'Choose whether to add Power Reserve backup.'],
    [voice.kind !== 'PHONE' && !voice.accepted911, 'notice911', 'Read and accept the 911 notice.'],
  ];
}

function equipmentChecks(basket: Basket): Check[] {
  const wanted = onSale(basket, 'phones').length > 0 && basket.selections.voice?.equipmentChoice !== 'NoEquipment';
  return [
    [wanted && !holds(basket, 'phones'), 'phones', 'Enter a quantity for the phones you want, or choose no equipment.'],
  ];
}

function tvChecks(basket: Basket): Check[] {
  const { tv } = basket.selections;
  if (!tv) return [];
  return [
    [tv.view === null, 'viewing', 'Choose a viewing option for your TV service.'],
    [tv.people === null, 'viewing', 'Enter how many people can watch your TV.'],
    [!tv.termsAccepted, 'viewing', 'Accept the TV terms.'],
    [
      !!tvPlanOf(basket)?.customPacks && !holds(basket, 'customPacks'),
      'customPacks',
      'Pick the channel packs for your TV plan.',
    ],
    [!holds(basket, 'tvEquipment'), 'tvEquipment', 'Add a set-top box or adapter for each TV.'],
  ];
}

function addOnChecks(basket: Basket): Check[] {
  const { techTeamUser, webListing } = basket.selections;
  return [
    [holds(basket, 'techTeam') && !techTeamUser, 'techTeam', 'Tell us who will use the tech team, or remove it.'],
    [
      holds(basket, 'webPresence') && !webListing?.approved,
      'webPresence',
      'Get your web listing approved, or remove web presence.',
    ],
  ];
}

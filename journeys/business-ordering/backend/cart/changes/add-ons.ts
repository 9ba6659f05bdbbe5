import { isUsableEmail, usablePhone } from '../../checkout/contact-checks.ts';
import type { CartChange, TechTeamUserRequest, WebListingRequest } from '../../contract/cart.generated.ts';
import { present } from '../../contract/values.ts';
import { chosen, chosenId, holds } from '../holdings.ts';
import { available, inRange, notAvailable, Refusal } from '../refusal.ts';
import type { Basket } from '../selections.ts';
import { checkOld, setQuantity, swapOne } from './picks.ts';

export function changeAddOns(basket: Basket, change: CartChange): void {
  swapOne(basket, 'meetings', change.MeetingSelection);
  swapOne(basket, 'techTeam', change.TechTeamSelection);
  swapOne(basket, 'webPresence', change.WebPresenceSelection);
  if (change.NumberOfLicenses === undefined) return;
  const { id, name, max = 1 } = available(chosen(basket, 'meetings')[0]).product;
  setQuantity(basket, 'meetings', id, inRange(change.NumberOfLicenses, 1, max, name));
}

export function addTechTeamUser(basket: Basket, form: TechTeamUserRequest): void {
  if (!holds(basket, 'techTeam')) throw notAvailable();
  for (const id of [form.VasId, form.VasProdId]) checkOld(present(id), chosenId(basket, 'techTeam'));
  const email = present(form.Email);
  basket.selections.techTeamUser = {
    FirstName: required(present(form.FirstName), 'a first name'),
    LastName: required(present(form.LastName), 'a last name'),
    Phone: phoneIn(basket, form.Phone),
    Email: required(email && isUsableEmail(email) ? email : undefined, 'a valid email address'),
  };
}

export function setWebListing(basket: Basket, form: WebListingRequest): void {
  if (!holds(basket, 'webPresence')) throw notAvailable();
  const { categories, paidPhoneNumbers } = basket.catalogue.webListings;
  const { isBillingPhoneRequired } = form;
  const businessPhone = isBillingPhoneRequired ? null : phoneIn(basket, form.businessPhone);
  const approved = businessPhone === null || !paidPhoneNumbers.includes(businessPhone);
  basket.selections.webListing = {
    businessName: required(present(form.businessName), 'a business name'),
    businessCategory: required(categories.find(({ id }) => id === form.businessCategory)?.id, 'a listed category'),
    businessPhone,
    isBillingPhoneRequired,
    approved,
    message: approved ? 'Listing Approved' : 'Paid listing already exists for this business location',
  };
}

function phoneIn({ catalogue }: Basket, text: string | null | undefined): string {
  return required(usablePhone(text ?? '', catalogue.blockedPhoneNumbers), 'a valid phone number');
}

function required(value: string | undefined, what: string): string {
  if (value === undefined) throw new Refusal('INVALID_DETAILS', `Enter ${what}.`);
  return value;
}

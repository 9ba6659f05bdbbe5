interface AddressParts {
  street?: string;
  unit?: string | null;
  city?: string;
  state?: string;
  zip: string;
}

/** The words of an address in upper case, one space apart, without commas or full stops. */
export function words(text: string): string {
  return text
    .toUpperCase()
    .replaceAll('.', '')
    .replace(/[\s,]+/g, ' ')
    .trim();
}

/** What a search compares. Spaces go too, so different addresses, such as 1 23rd St and 12 3rd St, can share one. */
export function searchKey(text: string): string {
  return words(text).replaceAll(' ', '');
}

export function streetLine(address: { house_number: string; street_name: string }): string {
  return `${address.house_number} ${address.street_name}`;
}

export function oneLine({ street, unit, city, state, zip }: AddressParts): string {
  return [street, unit, city, state ? `${state} ${zip}` : zip].filter(Boolean).join(', ');
}

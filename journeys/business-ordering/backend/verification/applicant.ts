import type { CreditRequest } from '../contract/verification.generated.ts';
import type { Applicant, Owner } from '../services/services.ts';
import type { Fields } from './fields.ts';

const OWNERS = ['soleOwner', 'partner1', 'partner2'] as const;
const ENTITIES = { Corporation: 'corporation', LLC: 'llc', SCORP: 'scorp' } as const;

export const ENCRYPTED_CREDIT_FIELDS = [
  ...OWNERS.flatMap((owner) => [`${owner}.ssn`, `${owner}.dob`] as const),
  ...Object.values(ENTITIES).map((entity) => `${entity}.taxIdNumber` as const),
];

/** `fields` holds the decrypted form, and is left with any faults. */
export function readApplicant(
  type: CreditRequest['customerType'],
  fields: Fields<CreditRequest>,
  now: Date,
): Applicant {
  const applicant = applicantOf(type, fields, now);
  if (fields.text('ownershipCode') !== applicant.ownership) {
    fields.fault('ownershipCode', `The ownership code of ${type} is ${applicant.ownership}.`);
  }
  const [first, second] = idsOf(applicant);
  if (first && first === second) fields.fault('partner2.ssn', 'Each partner has a different Social Security number.');
  return applicant;
}

/** Its SSNs, or its tax id. */
export function idsOf(applicant: Applicant): string[] {
  if (applicant.ownership === 'N') return [applicant.taxId];
  return applicant.owners.flatMap(({ identity }) => identity?.ssn ?? []);
}

function applicantOf(type: CreditRequest['customerType'], fields: Fields<CreditRequest>, now: Date): Applicant {
  const owner = (who: (typeof OWNERS)[number]): Owner => ({
    firstName: fields.personName(`${who}.firstName`),
    middleInitial: fields.checked(`${who}.middleInitial`, /^(\p{L}\p{M}*)?$/u, 'Enter one letter.') || undefined,
    lastName: fields.personName(`${who}.lastName`),
    identity:
      fields.text(`${who}.isNoSsn`) === 'Y'
        ? undefined
        : { ssn: fields.nineDigits(`${who}.ssn`), birthDate: fields.adultBirthDate(`${who}.dob`, now) },
  });
  if (type === 'SoleOwner') return { ownership: 'S', owners: [owner('soleOwner')] };
  if (type === 'Partner') return { ownership: 'P', owners: [owner('partner1'), owner('partner2')] };
  return {
    ownership: 'N',
    billingName: fields.checked(`${ENTITIES[type]}.billingName`, /\S/, 'Enter the billing name.'),
    taxId: fields.nineDigits(`${ENTITIES[type]}.taxIdNumber`),
  };
}

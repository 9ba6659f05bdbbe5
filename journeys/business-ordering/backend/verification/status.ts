import { oneLine } from '../addresses/text.ts';
import type { Cart } from '../cart/cart.ts';
import { dollars, yesNo } from '../contract/values.ts';
import type { SavedAddress, Verification, VoiceOrderStatus } from '../contract/verification.generated.ts';
import type { Db } from '../database/tables.ts';
import type { PostalAddress } from '../services/services.ts';
import { depositDueCents, loadProgress, MAX_CODE_TRIES, MAX_CREDIT_CHECKS, type Progress } from './progress.ts';

type Standing = Omit<Verification, 'missing'>;

const GATES: (Verification['missing'][number] & { blocks: (standing: Standing) => boolean })[] = [
  { code: 'NO_BUSINESS_DETAILS', message: 'Enter your business details.', blocks: ({ contactInfo }) => !contactInfo },
  { code: 'NO_CREDIT_CHECK', message: 'Complete the credit check.', blocks: ({ credit }) => !credit.CreditCheckStatus },
  {
    code: 'VOICE_ORDER_FAILED',
    message: 'Phone service at this address cannot be ordered online. Call us to finish your order.',
    blocks: ({ voiceOrderStatus }) => voiceOrderStatus === 'VOFAIL',
  },
  {
    code: 'CODE_NOT_VERIFIED',
    message: 'Enter the code that we text you.',
    blocks: ({ otp }) => otp.otpFlow && !otp.isOtpVerified,
  },
  {
    code: 'DEPOSIT_NOT_ACKNOWLEDGED',
    message: 'Acknowledge the refundable deposit.',
    blocks: ({ deposit }) => deposit.required && !deposit.acknowledged,
  },
  {
    code: 'LETTER_NOT_SIGNED',
    message: 'Sign the letter of authorization to keep your number.',
    blocks: ({ winback }) => winback.LOAStatus === 'REQUIRED',
  },
];

/** Where the cart stands. It may be ordered only if `missing` is empty. */
export async function verificationOf(db: Db, cart: Cart): Promise<Verification> {
  const standing = standingOf(cart, await loadProgress(db, cart.id));
  const missing = GATES.filter(({ blocks }) => blocks(standing)).map(({ code, message }) => ({ code, message }));
  return { ...standing, missing };
}

export function voiceOrderStatusOf({ site, selections }: Cart): VoiceOrderStatus {
  return site.voiceOffline && selections.voice ? 'VOFAIL' : 'VOSUCCESS';
}

export function isWinback({ site, selections }: Cart): boolean {
  return site.winback === true && selections.voice !== null;
}

function standingOf(cart: Cart, progress: Progress): Standing {
  const { business } = cart;
  const { credit, creditChecks, autoPay } = progress;
  const code = credit?.code;
  const keptNumber = (isWinback(cart) && progress.keptNumber) || null;
  return {
    contactInfo: business
      ? {
          firstName: business.first_name,
          lastName: business.last_name,
          businessName: business.business_name,
          email: business.email,
          phoneNumber: business.phone,
        }
      : null,
    businessInfo: savedAddress(cart, progress.billing),
    shippingInfo: savedAddress(cart, progress.shipping),
    billingVerified: business?.billing_verified === 1,
    credit: {
      CreditCheckStatus: credit ? (credit.approved ? 'SUCCESS' : 'FAILURE') : null,
      CreditCheckCCRNO: credit?.reference ?? null,
      customerType: credit?.customerType ?? null,
      retryCount: creditChecks,
      checksLeft: MAX_CREDIT_CHECKS - creditChecks,
    },
    voiceOrderStatus: voiceOrderStatusOf(cart),
    otp: {
      otpFlow: credit?.needsCode ?? false,
      isOtpVerified: code?.passed ?? false,
      smsNumber: code?.to ?? null,
      triesLeft: code ? MAX_CODE_TRIES - code.tries : 0,
    },
    deposit: {
      required: depositDueCents(progress) > 0,
      amount: dollars(credit?.depositCents ?? 0),
      waived: yesNo(credit?.depositWaived ?? false),
      acknowledged: credit?.depositAcknowledged ?? false,
    },
    winback: {
      IsWinback: yesNo(isWinback(cart)),
      keptNumber,
      LOAStatus: keptNumber ? (progress.letter ? 'SIGNED' : 'REQUIRED') : 'NOT_REQUIRED',
    },
    autoPay: {
      status: autoPay?.status ?? 'NONE',
      paymentMethodType: autoPay?.paymentMethodType ?? null,
      cardType: autoPay?.cardType ?? null,
      last4: autoPay?.last4 ?? null,
      fullName: autoPay?.fullName ?? null,
    },
    pointOfContact: pointOfContact(cart, progress),
  };
}

function savedAddress({ site }: Cart, other: PostalAddress | undefined): SavedAddress {
  const address = other ?? site.address;
  const { street, unit = '', city, state, zip } = address;
  return { selected: yesNo(!other), address: street, unit, city, state, zipCode: zip, line: oneLine(address) };
}

const names = new Intl.Collator('en', { sensitivity: 'base', ignorePunctuation: true });

function pointOfContact({ business }: Cart, { credit, autoPay }: Progress): string | null {
  if (!business) return null;
  const contact = `${business.first_name} ${business.last_name}`;
  const hasOwners = credit?.customerType === 'SoleOwner' || credit?.customerType === 'Partner';
  const cardHolder = autoPay?.cardType ? autoPay.fullName : null;
  return hasOwners || (cardHolder !== null && names.compare(cardHolder, contact) !== 0) ? contact : null;
}

import type { JointOffer, WirelessOffer } from '../contract/addresses.generated.ts';
import { dollars } from '../contract/values.ts';
import type { Catalogue } from '../data/catalogue.ts';
import type { Db } from '../database/tables.ts';

export function describeJointOffer({ jointOffer }: Catalogue, applies: boolean): JointOffer {
  if (!applies) return { JointofferStatus: 'N', JointOfferPrice: null, OneGigSpeedPrice: null };
  return {
    JointofferStatus: 'Y',
    JointOfferPrice: dollars(jointOffer.centsOff),
    OneGigSpeedPrice: dollars(jointOffer.gigabitCentsOff),
  };
}

export async function wirelessStatus(db: Db, phone: string): Promise<WirelessOffer['status']> {
  const accounts = await db.selectFrom('wireless_accounts').select('status').where('phone', '=', phone).execute();
  if (accounts.length === 0) return 'FAILURE';
  return accounts.some(({ status }) => status === 'SUCCESS') ? 'SUCCESS' : 'PENDING';
}

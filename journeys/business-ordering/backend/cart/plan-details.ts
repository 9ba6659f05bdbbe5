import { dollars, yesNo } from '../contract/values.ts';
import type { PlanDetails } from '../contract/cart.generated.ts';
import { productType } from './products.ts';
import type { Line, Quote } from './quote.ts';

/** A quote as the wire has it. Sums are made in cents, and only then turned into dollars. */
export function toPlanDetails({ service, contract, plan, routerId, otherMonthly, oneTime }: Quote): PlanDetails {
  const services = plan ? [plan] : [];
  const planName = plan?.name ?? '';
  const planPrice = total(services);
  const monthly = total([...services, ...otherMonthly]);
  return {
    headerInfo: {
      Title: planName,
      Price: monthly,
      BundlePrice: planPrice,
      ServiceType: productType(service),
      contract,
    },
    selections: { BundleId: plan?.id ?? null, RouterId: routerId },
    dataInfo: { planName, planPrice },
    otherServices: otherMonthly.map(({ name, description, cents }) => ({
      Product: name,
      ProdOfferDesc: description,
      price: dollars(cents),
    })),
    subTotals: { services: planPrice, otherServices: total(otherMonthly), Totalmonthlychargesprice: monthly },
    equipmentAndOnetimeCharges: oneTime.map(({ name, cents, type }) => ({
      offerName: name,
      price: dollars(cents),
      type,
      wavied: yesNo(cents === 0),
    })),
    equipmentAndOnetimeChargesTotal: total(oneTime),
  };
}

function total(lines: Line[]): number {
  return dollars(lines.reduce((sum, { cents }) => sum + cents, 0));
}

import type { BroadbandLabel, LabelReply } from '../../contract/cart.generated.ts';
import { dollars } from '../../contract/values.ts';
import type { Plan } from '../../data/catalogue.ts';
import { fill } from '../../data/placeholders.ts';
import { formatCents } from '../../pricing/money.ts';
import type { Basket } from '../selections.ts';

const TERMS = { TwoYears: '2-year agreement', MonthToMonth: 'no annual contract' };

/** A label gives the plan's own price, before any offer. */
export function labelOf({ catalogue, selections: { contract } }: Basket, plan: Plan): BroadbandLabel {
  const { typicalDownloadMbps, typicalUploadMbps, typicalLatencyMs, dataIncluded } = plan.label;
  return {
    planId: plan.id,
    planName: plan.name,
    identifier: `${plan.id}-${contract}`.toUpperCase(),
    monthlyPrice: dollars(plan.monthlyCents[contract]),
    contract,
    activationFee: dollars(catalogue.activation.cents),
    typicalDownloadMbps,
    typicalUploadMbps,
    typicalLatencyMs,
    dataIncluded,
  };
}

export function toLabelReply(basket: Basket, plan: Plan): LabelReply {
  const fccLabel = labelOf(basket, plan);
  const body = fill<'label'>(plan.label.template.join('\n\n'), {
    ...fccLabel,
    term: TERMS[fccLabel.contract],
    monthlyPrice: formatCents(plan.monthlyCents[fccLabel.contract]),
    activationFee: formatCents(basket.catalogue.activation.cents),
  });
  return { fccLabel, fccTemplate: body && JSON.stringify({ body }), body };
}

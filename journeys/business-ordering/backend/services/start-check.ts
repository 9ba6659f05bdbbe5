import type { BackendTools } from 'journey-engine/server';
import { SERVICE_NAMES, type Services } from './services.ts';

export const DEMO_OPERATOR_TOKEN = 'demo-operator';

/** Outside demo mode, throws with every stand-in that is in use, unless ALLOW_SANDBOXES is `true`. */
export function refuseStandIns(services: Services, { config, setting }: BackendTools): void {
  if (config.demo === true || setting('ALLOW_SANDBOXES') === 'true') return;
  const faults = [
    ...(Object.keys(SERVICE_NAMES) as (keyof Services)[])
      .filter((id) => services[id].testValues)
      .map((id) => `${SERVICE_NAMES[id]} (${id}) is a sandbox.`),
    ...['CHECKOUT_PRIVATE_KEY', 'BOT_CHECK_SECRET']
      .filter((name) => setting(name) === undefined)
      .map((name) => `${name} is not set, so a generated one would be used.`),
    ...(setting('OPERATOR_TOKEN') === DEMO_OPERATOR_TOKEN ? ["OPERATOR_TOKEN is the demo's token."] : []),
  ];
  if (faults.length === 0) return;
  throw new Error(
    [
      'The shop is not in demo mode, and is not ready for real customers:',
      ...faults.map((fault) => `- ${fault}`),
      "Put these right as the shop's docs/services.md describes, or set ALLOW_SANDBOXES=true to start anyway.",
    ].join('\n'),
  );
}

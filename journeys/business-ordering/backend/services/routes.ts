import type { Context } from '../context.ts';
import type { Implement } from '../contract/bind.ts';
import type { ServiceInfo } from '../contract/verification.generated.ts';
import { SERVICE_NAMES, type Services } from './services.ts';

export function serviceRoutes(implement: Implement, { services, keys }: Context): void {
  function describe(id: keyof Services): ServiceInfo {
    const { testValues } = services[id];
    return { name: SERVICE_NAMES[id], sandbox: testValues !== undefined, testValues: testValues ?? [] };
  }

  implement('getPublicKey', () => ({ key: keys.publicKey }));

  implement('getServices', () => ({
    postal: describe('postal'),
    creditBureau: describe('creditBureau'),
    texts: describe('texts'),
    vault: describe('vault'),
  }));
}

import { createHmac, timingSafeEqual } from 'node:crypto';
import type { Json } from '../../engine/expression/json.ts';
import type { IsSigned } from '../../engine/submission/proofs.ts';
import type { ServiceTools } from '../service.ts';

/** After this long, a visitor is taken back to fetch the result again. */
const LIFETIME_MS = 24 * 60 * 60 * 1000;

export interface Signatures {
  /** `call` is a relay's key. */
  sign: (call: string, inputs: readonly Json[], result: Json) => string;
  isSigned: IsSigned;
}

export async function createSignatures({ journey, now, sharedSecret }: ServiceTools): Promise<Signatures> {
  const key = await sharedSecret('results');
  const signAt = (time: number, ...signed: Json[]): string => {
    const text = JSON.stringify([journey.program.id, time, ...signed]);
    return `${time}.${createHmac('sha256', key).update(text).digest('base64url')}`;
  };
  return {
    sign: (call, inputs, result) => signAt(now().getTime(), call, inputs, result),
    isSigned({ call, inputs, signature }, result) {
      const time = Number(signature.split('.')[0]);
      const [given, right] = [Buffer.from(signature), Buffer.from(signAt(time, call, inputs, result))];
      return now().getTime() - time < LIFETIME_MS && given.length === right.length && timingSafeEqual(given, right);
    },
  };
}

import type { FastifyRequest } from 'fastify';
import type { Refusal } from '../../engine/runtime/service/wire.ts';
import { createSubmissionCheck } from '../checking/check-submission.ts';
import type { Service } from '../service.ts';
import { LostFilesError } from '../uploads/claims.ts';
import { eraseWhenDue } from './erasure.ts';
import { keyringFor } from './keyring.ts';
import { earlierReference, fingerprintOf } from './repeats.ts';
import { retireOldKeys } from './rotation.ts';
import { createStore } from './store.ts';
import { openRecords } from './tables.ts';

export const submissions: Service = async (app, tools) => {
  const { program } = tools.journey;
  const db = await openRecords(tools);
  const keyring = keyringFor(program, tools.setting);
  const store = createStore(db, tools, keyring);
  const check = await createSubmissionCheck(tools);
  eraseWhenDue(db, tools);
  if (keyring) retireOldKeys(db, tools, keyring);

  async function take(request: FastifyRequest): Promise<string | Refusal> {
    const fingerprint = fingerprintOf(program.id, request, keyring);
    const verdict = check(request.body);
    // The journey may have changed since it took these answers.
    if ('refusal' in verdict) return (await earlierReference(db, fingerprint)) ?? verdict.refusal;
    try {
      return await store(verdict.accepted, fingerprint);
    } catch (error) {
      if (error instanceof LostFilesError) return error.refusal(program, verdict.accepted.locale);
      throw error;
    }
  }

  app.post('/submissions', async (request, reply) => {
    const outcome = await take(request);
    return typeof outcome === 'string' ? reply.code(201).send({ reference: outcome }) : reply.code(422).send(outcome);
  });
};

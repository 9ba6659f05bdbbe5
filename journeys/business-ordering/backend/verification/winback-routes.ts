import type { Context } from '../context.ts';
import type { Implement } from '../contract/bind.ts';
import { Fields } from './fields.ts';
import type { Letter } from './progress.ts';
import { DONE, refused } from './refusals.ts';
import { isWinback } from './status.ts';
import { takeStep } from './step.ts';

export function winbackRoutes(implement: Implement, context: Context): void {
  const { catalogue, keys, now } = context;

  implement('keepNumber', (request) =>
    takeStep(context, request, () => (progress, cart) => {
      if (!isWinback(cart)) return refused('NOT_REQUIRED');
      const fields = new Fields(request.body);
      const number = request.body.keepNumber === 'Y' ? fields.phone('TN', catalogue.blockedPhoneNumbers) : undefined;
      const refusal = fields.refusal();
      if (refusal) return refusal;
      if (number !== progress.keptNumber) progress.letter = undefined;
      progress.keptNumber = number;
      return DONE;
    }),
  );

  implement('signLetter', (request) =>
    takeStep(context, request, async () => {
      const { body } = request;
      const fields = new Fields(await keys.decrypt(body, ['ownerDob', 'ownerId']));
      const letter: Letter = {
        local: body.local === 'Y',
        intraLata: body.intraLATA === 'Y',
        interLata: body.interLATA === 'Y',
        firstName: fields.personName('firstName'),
        lastName: fields.personName('lastName'),
        contactNumber: fields.phone('contactNumber', catalogue.blockedPhoneNumbers),
        date: fields.today('date', now()),
        idLastFour: fields.nineDigits('ownerId').slice(-4),
        signedAt: now().toISOString(),
      };
      fields.adultBirthDate('ownerDob', now());
      if (!letter.local && !letter.intraLata && !letter.interLata) fields.fault('local', 'Choose a service to move.');

      return (progress, cart) => {
        if (!isWinback(cart) || !progress.keptNumber) return refused('NOT_REQUIRED');
        if (!cart.business) return refused('NO_BUSINESS_DETAILS');
        const refusal = fields.refusal();
        if (refusal) return refusal;
        progress.letter = letter;
        return DONE;
      };
    }),
  );
}

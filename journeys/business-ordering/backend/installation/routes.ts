import type { Context } from '../context.ts';
import type { Implement } from '../contract/bind.ts';
import { chooseInstallation } from './choice.ts';
import { describeDueDates } from './due-dates.ts';
import { reserve } from './reservations.ts';
import { saveSiteHealth } from './site-health.ts';

export function installationRoutes(implement: Implement, context: Context): void {
  const { now, readCart, changeCart } = context;

  implement('saveSiteHealth', (request) =>
    changeCart(request, (db, cart) => saveSiteHealth(db, cart, request.body.applies ?? [])),
  );

  implement('generateDueDates', (request) =>
    changeCart(request, (db, cart) => chooseInstallation(db, cart, now(), request.body)),
  );

  implement('getDueDates', async (request) => describeDueDates(context, await readCart(request)));

  implement('reserveDueDate', (request) => changeCart(request, (db, cart) => reserve(db, cart, context, request.body)));
}

import { holds } from '../cart/holdings.ts';
import { noNumbers, Refusal } from '../cart/refusal.ts';
import { allNumbers, type Basket } from '../cart/selections.ts';
import { lockNumbers } from '../database/locks.ts';
import type { Db } from '../database/tables.ts';
import { claim, freeNumbers, numbersHeldBy, releaseAllBut, releaseExpired } from './pool.ts';

/**
 * Gives each line of the basket a number that no one else holds, and frees those that it no longer uses.
 * After a refusal the cart holds exactly the numbers that it held before.
 */
export async function assignNumbers(db: Db, cartId: string, basket: Basket, now: Date): Promise<void> {
  const held = await numbersHeldBy(db, cartId);
  try {
    await claimMissing(db, cartId, basket, held, now);
  } catch (error) {
    if (error instanceof Refusal) await releaseAllBut(db, cartId, held);
    throw error;
  }
  await releaseAllBut(db, cartId, allNumbers(basket.selections));
}

async function claimMissing(db: Db, cartId: string, basket: Basket, held: string[], now: Date): Promise<void> {
  const { voice } = basket.selections;
  if (!voice) return;
  const named = allNumbers(basket.selections);
  if (new Set(named).size < named.length) throw numberTaken();
  const asked = named.filter((number) => !held.includes(number));
  const needsFax = holds(basket, 'faxLines') && voice.faxNumber === null;
  if (asked.length === 0 && !needsFax && voice.lines.every(({ number }) => number !== null)) return;

  await lockNumbers(db);
  await releaseExpired(db, basket, now);
  const free = await freeNumbers(db, basket, now);
  for (const number of asked) {
    if (!free.includes(number) || !(await claim(db, cartId, number))) throw numberTaken();
  }
  const next = async (): Promise<string> => {
    for (let number = free.shift(); number !== undefined; number = free.shift()) {
      if (await claim(db, cartId, number)) return number;
    }
    throw noNumbers();
  };
  for (const line of voice.lines) line.number ??= await next();
  if (needsFax) voice.faxNumber = await next();
}

function numberTaken(): Refusal {
  return new Refusal('NOT_AVAILABLE', 'That phone number is not available. Choose another.');
}

import { solveBotCheck } from '../../../server/solve-bot-check.ts';
import type { Client } from './client.ts';

export async function botCheckToken(visitor: Pick<Client, 'call'>): Promise<string> {
  return solveBotCheck(await visitor.call('getBotChallenge'));
}

/** Solves a bot check, then checks the address. */
export async function qualify(visitor: Pick<Client, 'call'>, address: object) {
  return visitor.call('qualifyAddress', { BotCheckToken: await botCheckToken(visitor), ...address });
}

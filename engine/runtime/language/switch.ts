import type { World } from '../model/world.ts';

export function switchLanguage(world: World, locale: string): void {
  world.store.setFact('visit', { ...world.store.fact('visit'), locale });
}

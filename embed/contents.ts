import type { CompiledJourney as Runnable, Json, Visit } from '../engine/runtime/index.ts';
import type { CompiledJourney, JourneyTypes, Progress } from './journey.ts';

/** What a compiled journey holds, unseen by hosts. */
export interface Contents extends CompiledJourney, Runnable {
  /** The ids of its calls. */
  calls: string[];
  /** Where the host's bundler has put each file, by its path in the journey's folder. */
  assets: Record<string, string>;
}

export function contentsOf(journey: CompiledJourney): Contents {
  const given: unknown = journey;
  if (typeof given === 'object' && given !== null && 'program' in given && 'calls' in given) return journey as Contents;
  throw new TypeError(
    'This is not a compiled journey. With the Vite plugin, import "./FOLDER/journey", without ".json". In Node, use compileJourney("FOLDER").',
  );
}

/** A copy, which a host may keep or change. */
export function progressOf<Types extends JourneyTypes>({ calls }: Contents, visit: Visit): Progress<Types> {
  const { id, title } = visit.view.screen();
  const results = calls
    .map((call): [string, Json] => [call, visit.evaluate({ op: 'read', from: 'results', path: [call] })])
    .filter(([, result]) => result !== null);
  const answers = visit.evaluate({ op: 'read', from: 'answers', path: [] });
  return structuredClone({ screen: id, title, answers, results: Object.fromEntries(results) }) as Progress<Types>;
}

import { isObject, type Json, type JsonObject } from '../../engine/expression/json.ts';
import { suggest } from '../../engine/expression/suggest.ts';
import type { Terminal } from '../terminal.ts';
import { override } from './override.ts';

const PREFIX = 'JOURNEY_CONFIG_';

interface Place {
  /** The variable that sets it. */
  name: string;
  path: string[];
  value: Json;
}

/** Lays variables over `config`: JOURNEY_CONFIG_SHOP_OPENING_HOURS is `shop.openingHours`. A blank one counts as unset. */
export function overrideFromEnvironment(
  config: JsonObject,
  env: Terminal['env'],
): { config: JsonObject; faults: string[] } {
  const places = placesIn(config, []);
  const names = places.map(({ name }) => name);
  const result = { config, faults: [] as string[] };
  // In order of name, so that a key is laid over the object that holds it.
  for (const name of Object.keys(env).sort()) {
    const text = env[name]?.trim();
    if (!name.startsWith(PREFIX) || !text) continue;
    const [place, twin] = places.filter((each) => squashed(each.name) === squashed(name));
    if (!place) result.faults.push(`${name} names no key of the journey's config.${suggest(name, names)}`);
    else if (twin) {
      const keys = [place, twin].map(({ path }) => `"${path.join('.')}"`).join(' or ');
      result.faults.push(`${name} could mean ${keys}. Set it in a file named by --config instead.`);
    } else {
      const change = place.path.reduceRight<Json>((inner, key) => ({ [key]: inner }), valueOf(text, place.value));
      const { config: changed, faults } = override(result.config, change as JsonObject);
      if (faults.length === 0) result.config = changed;
      result.faults.push(...faults.map((fault) => `${name}: ${fault}`));
    }
  }
  return result;
}

const squashed = (name: string): string => name.replaceAll('_', '').toUpperCase();

const wordsOf = (key: string): string => key.replace(/([a-z\d])([A-Z])/g, '$1_$2').replace(/[^A-Za-z\d]+/g, '_');

function placesIn(object: JsonObject, above: string[]): Place[] {
  return Object.entries(object).flatMap(([key, value]) => {
    const path = [...above, key];
    const place = { name: PREFIX + path.map(wordsOf).join('_').toUpperCase(), path, value };
    return isObject(value) ? [place, ...placesIn(value, path)] : [place];
  });
}

/** Text stays as it is written. Anything else is JSON. */
function valueOf(text: string, own: Json): Json {
  if (typeof own === 'string') return text;
  try {
    return JSON.parse(text) as Json;
  } catch {
    return text;
  }
}

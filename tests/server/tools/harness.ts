import { onTestFinished } from 'vitest';
import { openTools, type ToolOptions } from '../../../server/tools/open-tools.ts';
import { tempFolder } from '../harness.ts';

/** A backend's tools on a clock that moves only when told to, closed when the test ends. */
export async function toolsWith({ dataDir = tempFolder(), ...options }: Partial<ToolOptions> = {}) {
  let time = Date.now();
  const { tools, close } = await openTools({ dataDir, now: () => new Date(time), ...options });
  onTestFinished(close);
  return { ...tools, dataDir, advance: (minutes: number) => (time += minutes * 60_000) };
}

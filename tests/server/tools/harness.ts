import { onTestFinished } from 'vitest';
import { createLog } from '../../../server/log.ts';
import { openTools, type ToolOptions } from '../../../server/tools/open-tools.ts';
import { tempFolder } from '../harness.ts';

/** A backend's tools on a clock that moves only when told to, closed when the test ends. */
export async function toolsWith({ dataDir = tempFolder(), ...options }: Partial<ToolOptions> = {}) {
  let time = Date.now();
  const logged: string[] = [];
  const log = createLog((line) => void logged.push(line));
  const { tools, ...controls } = await openTools({ dataDir, now: () => new Date(time), log, ...options });
  onTestFinished(controls.close);
  return { ...tools, ...controls, dataDir, logged, advance: (minutes: number) => (time += minutes * 60_000) };
}

import type { BackendTools } from 'journey-engine/server';

/** The journey's `config.flags.NAME`, or undefined unless it is true or false. */
export function flag({ config: { flags } }: BackendTools, name: string): boolean | undefined {
  const value: unknown = typeof flags === 'object' && flags !== null ? Reflect.get(flags, name) : undefined;
  return typeof value === 'boolean' ? value : undefined;
}

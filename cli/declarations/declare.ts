import type { Command } from 'commander';
import type { Outcome, Terminal } from '../terminal.ts';

/** Each command's code is imported when it runs, so that `lint` never waits for a bundler or a server to load. */
export interface Declaring {
  /** Adds a command. `sample` is the rest of the example in its help. */
  command: (name: string, description: string, sample: string) => Command;
  terminal: Terminal;
  finish: (outcome: Outcome) => void;
}

export const FOLDER = "the journey's folder";
export const DATA = "where the database is kept, unless DATABASE_URL is set (default: .data in the journey's folder)";
export const CONFIG = "a JSON file of overrides for the journey's config (default: JOURNEY_CONFIG)";

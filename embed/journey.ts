/** The shape of a journey's data. The Vite plugin and `journey types` write the exact one into its `journey.d.ts`. */
export interface JourneyTypes {
  screen: string;
  answers: Record<string, unknown>;
  results: Record<string, unknown>;
  config: Record<string, unknown>;
  /** Present if the journey declares custom blocks. */
  blocks?: Record<string, { props: unknown; fields: readonly unknown[] }>;
}

declare const TYPES: unique symbol;

/** A journey that is ready to run. What else it holds belongs to the release that compiled it. */
export interface CompiledJourney<Types extends JourneyTypes = JourneyTypes> {
  readonly id: string;
  readonly [TYPES]?: Types;
}

/** Where a visit stands. */
export interface Progress<Types extends JourneyTypes = JourneyTypes> {
  /** The screen's id. */
  screen: Types['screen'];
  title: string;
  /** The live answers, without the sensitive ones. */
  answers: Types['answers'];
  /** Each call's last successful result. */
  results: Types['results'];
}

/** What a `log` action reports. */
export interface LogEntry {
  event: string;
  data: unknown;
}

/** Any of the settings, at any depth. A list is replaced whole. */
export type Overrides<Config> = {
  [Key in keyof Config]?: Config[Key] extends readonly unknown[] ? Config[Key] : Overrides<Config[Key]>;
};

export { Journey } from './journey.tsx';
export type { BlockProps, JourneyProps, Router } from './props.ts';

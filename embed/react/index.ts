export { Journey } from './journey.tsx';
export type { JourneyProps, Router } from './props.ts';

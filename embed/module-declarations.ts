/** Beside `journey.json`, this gives the import of `./FOLDER/journey` its types. */
export const DECLARATIONS_FILE = 'journey.d.ts';

/** Adds, to the types of a journey's data, those of the module that the Vite plugin makes. */
export function withModuleDeclarations(declarations: string): string {
  const blocks = /^export type Blocks /m.test(declarations) ? '; blocks: Blocks' : '';
  return `${declarations}
/** For \`CompiledJourney\`, \`Progress\` and \`compileJourney\`. */
export type Types = { screen: ScreenId; answers: Answers; results: Results; config: Config${blocks} };

declare const journey: import('journey-engine').CompiledJourney<Types>;
export default journey;
`;
}

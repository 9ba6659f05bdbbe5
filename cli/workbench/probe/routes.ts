import type { Project } from '../server/project.ts';

/** The panels' own routes, by name. The page calls one with `ask(name, body)`. */
export type PanelRoutes = { compiles: (body: object) => boolean };

export function panelRoutes(project: Project): PanelRoutes {
  return { compiles: () => project.errors().length === 0 };
}

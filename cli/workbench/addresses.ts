/** The workbench's own scripts, styles and routes lie under this path. */
export const OWN = '/_workbench';

/** The base path of the journey that runs beside the editor. */
export const PREVIEW = '/preview';

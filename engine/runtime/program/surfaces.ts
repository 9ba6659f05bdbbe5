import { type Dialog, type Program, type Screen, type Shell, SHELL_REGIONS } from './program.ts';

/** No screen's id can have brackets. */
export const SHELL_ID = '(shell)';

const OFF_THE_WAY = { path: '', main: false, final: false, next: [] };

export const NO_SHELL: Shell = { header: [], above: [], aside: [], footer: [], onOpen: [], idle: [] };

/** A dialog runs as a screen that nothing leads to. */
export function dialogAsScreen(dialog: Dialog): Screen {
  return { ...dialog, ...OFF_THE_WAY };
}

/** So does the shell, which is never submitted. */
export function shellAsScreen({ shell = NO_SHELL }: Program): Screen {
  return {
    ...OFF_THE_WAY,
    step: SHELL_ID,
    title: { op: 'literal', value: '' },
    blocks: SHELL_REGIONS.flatMap((region) => shell[region]),
    onEnter: [],
    submit: [],
    mentions: [],
    watch: [],
    sends: [],
    wipes: [],
    form: { schema: {}, uiSchema: {} },
  };
}

import type { Origins } from '../../compiler/origins.ts';
import type { Type } from '../../expression/types.ts';
import type { Outline } from '../../runtime/program/outline.ts';
import type { Program, Screen } from '../../runtime/program/program.ts';
import { dialogAsScreen } from '../../runtime/program/surfaces.ts';
import type { BlockItem } from '../inventory/blocks.ts';
import { type Inventory, inventoryOf } from '../inventory/inventory.ts';
import { matchBlocks, matchScreens } from './match.ts';
import { Pairing } from './pairing.ts';
import { followRenames, renamedAnswers } from './renames.ts';
import { typeChanges } from './result-types.ts';

/** Two versions, and what in each is what in the other. `before` refers to renamed things by their new names. */
export interface Comparison {
  before: Inventory;
  after: Inventory;
  screens: Pairing<Screen>;
  dialogs: Pairing<Screen>;
  blocks: Pairing<BlockItem>;
  /** The id that an old screen or dialog has now. */
  screenNow: (id: string) => string;
  /** How the type of a call's result has changed, in clauses. */
  retyped: (id: string) => string[];
}

export type Traced = [program: Program, outline: Outline, origins: Origins, results: Record<string, Type>];

const dialogsOf = ({ dialogs = [] }: Program): Screen[] => dialogs.map(dialogAsScreen);

export function compare([program, outline, origins, results]: Traced, newer: Traced): Comparison {
  const after = inventoryOf(newer[0], newer[1], newer[2]);
  const retyped = (id: string): string[] => {
    const [was, is] = [results[id], newer[3][id]];
    return was && is ? typeChanges(was, is) : [];
  };
  const paired = [
    ...matchScreens(program.screens, after.program.screens).afterOf,
    ...matchScreens(dialogsOf(program), dialogsOf(after.program)).afterOf,
  ];
  const screens = new Map(paired.flatMap(([a, b]) => (a.step === b.step ? [] : [[a.step, b.step] as const])));
  const screenNow = (id: string): string => screens.get(id) ?? id;
  const against = (before: Inventory): Comparison => ({
    before,
    after,
    screens: new Pairing(before.program.screens, after.program.screens).byKey(({ step }) => screenNow(step)),
    dialogs: new Pairing(dialogsOf(before.program), dialogsOf(after.program)).byKey(({ step }) => screenNow(step)),
    blocks: matchBlocks(before.blocks, after.blocks, screenNow),
    screenNow,
    retyped,
  });

  const asWritten = against(inventoryOf(program, outline, origins));
  const answers = renamedAnswers(asWritten.blocks);
  if (screens.size + answers.size === 0) return asWritten;
  return against(inventoryOf(followRenames(program, { screens, answers }), outline, origins));
}

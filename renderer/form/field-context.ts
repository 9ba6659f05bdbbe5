import type { Registry, UiSchema } from '@rjsf/utils';
import { createContext, use, type Context } from 'react';
import type { DialogView } from '../../engine/runtime/index.ts';
import type { DrawnField } from '../blocks/use-block.ts';

export interface ScreenFormState {
  registry: Registry;
  uiSchema: UiSchema | undefined;
}

/** Carries RJSF's registry past the containers that lie between a form's root and its fields. */
export const FormContext: Context<ScreenFormState | null> = createContext<ScreenFormState | null>(null);

/** The dialog whose form is being drawn; `null` in the screen's. */
export const DialogContext: Context<DialogView | null> = createContext<DialogView | null>(null);

/** RJSF's props hold a value; a widget needs the engine's whole view of its field. */
export const FieldContext: Context<DrawnField | null> = createContext<DrawnField | null>(null);

/** The field being drawn, which must be of one of these types if any are named. */
export function useField<Type extends DrawnField['type']>(...types: Type[]): DrawnField & { type: Type } {
  const field = use(FieldContext);
  if (field === null || !isOneOf(field, types)) throw new Error(`This widget draws only: ${types.join(', ')}.`);
  return field;
}

function isOneOf<Type extends string>(field: DrawnField, types: Type[]): field is DrawnField & { type: Type } {
  return types.length === 0 || types.some((type) => type === field.type);
}

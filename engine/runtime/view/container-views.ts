import { offersOf } from '../fields/options.ts';
import { isDisclosed, wasOpened } from '../model/disclosed.ts';
import type { Place } from '../model/places.ts';
import { holds, optionalText, textOf } from '../model/reading.ts';
import { isShown, timeLeft } from '../model/shown.ts';
import { shownStages } from '../model/stages.ts';
import { ruleMessageAt } from '../model/step-rules.ts';
import type { World } from '../model/world.ts';
import type { Details, Grid, Panel } from '../program/blocks.ts';
import { keysOf } from './keys.ts';
import { optionView } from './option-view.ts';
import { richView } from './rich.ts';
import type { CountdownView, DetailsView, GridView, PanelView, StepperView } from './types.ts';

export function detailsView(world: World, place: Place<Details>): DetailsView {
  const { block, scope } = place;
  return {
    type: 'details',
    title: textOf(world, block.title, scope),
    note: optionalText(world, block.note, scope),
    isOpen: isDisclosed(world, place),
    error: ruleMessageAt(world, place.key),
    blocks: keysOf(block.blocks, scope),
  };
}

export function gridView(world: World, { block, scope }: Place<Grid>): GridView {
  const row = block.blocks.find((each) => isShown(world, world.places.of(each, scope)));
  const offers = row && 'options' in row ? offersOf(world, row.options, scope) : undefined;
  const columns = offers?.map((offer) => optionView(world, offer, scope, false));
  return {
    type: 'grid',
    label: textOf(world, block.label, scope),
    hint: block.hint ? richView(world, block.hint, scope) : null,
    columns: columns?.map(({ label, hint }) => ({ label, hint })) ?? null,
    blocks: keysOf(block.blocks, scope),
  };
}

function panelState(world: World, place: Place<Panel>): PanelView['state'] {
  const opened = wasOpened(world, place);
  if (opened === undefined) return isDisclosed(world, place) ? 'startsOpen' : 'auto';
  return opened ? 'open' : 'closed';
}

export function panelView(world: World, place: Place<Panel>): PanelView {
  const { block, scope } = place;
  const title = textOf(world, block.title, scope);
  return {
    type: 'panel',
    title,
    lead: optionalText(world, block.lead, scope),
    toggleLabel: optionalText(world, block.toggleLabel, scope) ?? title,
    state: panelState(world, place),
    blocks: keysOf(block.blocks.slice(0, block.footerFrom), scope),
    footer: keysOf(block.blocks.slice(block.footerFrom), scope),
  };
}

export function countdownLeft(world: World, place: Place): CountdownView['left'] {
  const seconds = Math.ceil(timeLeft(world, place) / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  return { days: Math.floor(hours / 24), hours: hours % 24, minutes: minutes % 60, seconds: seconds % 60 };
}

export function stepperSteps(world: World, place: Place): StepperView['steps'] {
  const stages = shownStages(world, place);
  const current = stages.findIndex(({ screens }) => screens.includes(world.store.fact('screen')));
  return stages.map(({ label, doneWhen, actions }, position) => {
    const isDone = doneWhen ? holds(world, doneWhen, place.scope) : position < current;
    const status = position === current ? 'current' : isDone ? 'done' : 'ahead';
    return { label: textOf(world, label, place.scope), status, canPress: actions !== undefined };
  });
}

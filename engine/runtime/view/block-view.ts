import { isList } from '../../expression/json.ts';
import { isFieldPlace, type Place, type Scope } from '../model/places.ts';
import { type Extras, holds, optionalText, textOf, valueOf } from '../model/reading.ts';
import { isShown, rowScopes } from '../model/shown.ts';
import { expandedSection, isComplete, isLocked } from '../model/steps.ts';
import { ruleMessageAt } from '../model/step-rules.ts';
import { isOnShow } from '../model/surfaces.ts';
import { urlOf } from '../model/urls.ts';
import { derived, type World } from '../model/world.ts';
import type { Container, Content, Line, Section } from '../program/blocks.ts';
import { required } from '../program/outline.ts';
import { wordingOf } from '../model/wording.ts';
import { customView } from './custom-view.ts';
import { fieldView } from './field-view.ts';
import { countdownLeft, detailsView, gridView, panelView, stepperSteps } from './container-views.ts';
import { keysOf } from './keys.ts';
import { present } from './present.ts';
import { richView } from './rich.ts';
import { stepView } from './step-view.ts';
import { summaryGroups } from './summary.ts';
import type { BlockView, ContentView, SectionView } from './types.ts';

/** A list's items or a table's rows, each as often as its `each` and `when` say. */
function shownLines<Kind extends Line>(world: World, lines: readonly Kind[], scope: Scope): [Kind, Extras][] {
  return lines.flatMap((line) => {
    const items = line.each && valueOf(world, line.each, scope);
    const uses = line.each ? (isList(items) ? items : []).map((item, index) => ({ locals: { item, index } })) : [{}];
    return uses
      .filter((extras) => holds(world, line.when, scope, extras))
      .map((extras): [Kind, Extras] => [line, extras]);
  });
}

function sectionView(world: World, place: Place, section: Section): SectionView {
  const { scope, parent, info } = place;
  const complete = isComplete(world, info.step);
  return {
    type: 'section',
    title: textOf(world, section.title, scope),
    blocks: keysOf(section.blocks, scope),
    step: section.step,
    ...stepView(world, info.step),
    isExpanded: parent !== null && expandedSection(world, parent) === place.key,
    isComplete: complete,
    isLocked: isLocked(world, place),
    error: world.store.row('stays', section.step) ?? ruleMessageAt(world, section.step),
  };
}

function contentView(world: World, place: Place, block: Container | Content): ContentView {
  const { key, scope } = place;
  const title = 'title' in block ? optionalText(world, block.title, scope) : null;
  switch (block.type) {
    case 'group':
      return {
        key,
        type: 'group',
        title,
        layout: block.layout,
        ...(block.custom && { custom: customView(world, block.custom, block.blocks, scope) }),
        blocks: keysOf(block.blocks, scope),
      };
    case 'card':
      return { key, type: 'card', title, blocks: keysOf(block.blocks, scope) };
    case 'grid':
      return { key, ...gridView(world, { ...place, block }) };
    case 'details':
      return { key, ...detailsView(world, { ...place, block }) };
    case 'panel':
      return { key, ...panelView(world, { ...place, block }) };
    case 'countdown': {
      const label = textOf(world, block.label, scope);
      return { key, type: 'countdown', label, left: countdownLeft(world, place), blocks: keysOf(block.blocks, scope) };
    }
    case 'stepper': {
      const label = optionalText(world, block.label, scope) ?? wordingOf(world).progress;
      return { key, type: 'stepper', label, steps: stepperSteps(world, place) };
    }
    case 'sections':
      return { key, type: 'sections', blocks: keysOf(block.blocks, scope) };
    case 'section':
      return { key, ...sectionView(world, place, block) };
    case 'each':
      return { key, type: 'each', blocks: rowScopes(world, place).flatMap((row) => keysOf(block.blocks, row)) };
    case 'heading':
      return { key, type: 'heading', level: block.level, text: richView(world, block.text, scope) };
    case 'paragraph':
      return { key, type: 'paragraph', size: block.size ?? null, text: richView(world, block.text, scope) };
    case 'notice':
      return { key, type: 'notice', title, tone: block.tone, text: richView(world, block.text, scope) };
    case 'list': {
      const items = shownLines(world, block.items, scope).map(([item, extras]) =>
        richView(world, item.text, scope, extras),
      );
      return { key, type: 'list', ordered: block.ordered ?? false, items };
    }
    case 'table': {
      const columns = block.columns.map(({ label, align }) => ({ label: textOf(world, label, scope), align }));
      const rows = shownLines(world, block.rows, scope).map(([{ cells, total = false }, extras]) => ({
        cells: cells.map((cell) => richView(world, cell, scope, extras)),
        total,
      }));
      return { key, type: 'table', caption: optionalText(world, block.caption, scope), columns, rows };
    }
    case 'image': {
      const { width = null, height = null } = block;
      const url = urlOf(world, block.url, 'fetch', scope);
      return { key, type: 'image', url, alt: textOf(world, block.alt, scope), width, height };
    }
    case 'divider':
      return { key, type: 'divider' };
    case 'button': {
      const label = textOf(world, block.label, scope);
      const tasks = Object.values(world.store.table('tasks'));
      const isRunning = tasks.some((task) => task.kind === 'press' && task.key === key);
      const isDisabled = !holds(world, block.enabledWhen, scope);
      return { key, type: 'button', label, look: block.look, isRunning, ...present({ isDisabled }) };
    }
    case 'link': {
      const screen = 'go' in block ? block.go : null;
      const href =
        'go' in block
          ? required(world.outline.screens, block.go).screen.path
          : urlOf(world, block.url, 'follow', scope);
      const label = textOf(world, block.label, scope);
      return { key, type: 'link', label, look: block.look, href, screen, ...present({ newTab: block.newTab }) };
    }
    case 'summary':
      return { key, type: 'summary', groups: summaryGroups(world, scope.screen, block.screens) };
  }
}

export const blockView = derived((world, key: string): BlockView | null => {
  const place = world.places.at(key);
  if (!place || !isOnShow(world, place.scope.screen) || !isShown(world, place)) return null;
  if (isFieldPlace(place)) return fieldView(world, place);
  const { block, scope } = place;
  if ('name' in block) return null;
  const icon = 'icon' in block && block.icon && urlOf(world, block.icon, 'fetch', scope);
  return { ...contentView(world, place, block), ...present({ style: block.style, icon }) };
});

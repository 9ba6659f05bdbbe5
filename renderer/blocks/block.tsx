import { memo, type ReactNode } from 'react';
import { Field } from '../form/field.tsx';
import { Button } from './button/button.tsx';
import { Card } from './card/card.tsx';
import { classes } from './classes.ts';
import { Countdown } from './countdown/countdown.tsx';
import { Custom } from './custom/custom.tsx';
import { Details } from './details/details.tsx';
import { Grid } from './grid/grid.tsx';
import { Group } from './group/group.tsx';
import { Heading } from './heading/heading.tsx';
import { Image } from './image/image.tsx';
import { Link } from './link/link.tsx';
import { List } from './list/list.tsx';
import { Notice } from './notice/notice.tsx';
import { Panel } from './panel/panel.tsx';
import { Paragraph } from './paragraph/paragraph.tsx';
import { Section, Sections } from './sections/sections.tsx';
import { Stepper } from './stepper/stepper.tsx';
import { Summary } from './summary/summary.tsx';
import { Table } from './table/table.tsx';
import { useBlock } from './use-block.ts';

export function Blocks({ keys }: { keys: readonly string[] }): ReactNode {
  return keys.map((key) => <Block key={key} blockKey={key} />);
}

/** Subscribes to one block, so that an edit draws again only the blocks that it changed. */
const Block = memo(function Block({ blockKey }: { blockKey: string }): ReactNode {
  const block = useBlock(blockKey);
  if (block === null) return null;
  switch (block.type) {
    case 'each':
      return <Blocks keys={block.blocks} />;
    case 'group':
      return block.custom ? <Custom block={block} custom={block.custom} /> : <Group block={block} />;
    case 'grid':
      return <Grid block={block} />;
    case 'card':
      return <Card block={block} />;
    case 'sections':
      return <Sections block={block} />;
    case 'section':
      return <Section block={block} />;
    case 'details':
      return <Details block={block} />;
    case 'panel':
      return <Panel block={block} />;
    case 'countdown':
      return <Countdown block={block} />;
    case 'stepper':
      return <Stepper block={block} />;
    case 'heading':
      return <Heading block={block} />;
    case 'paragraph':
      return <Paragraph block={block} />;
    case 'notice':
      return <Notice block={block} />;
    case 'list':
      return <List block={block} />;
    case 'table':
      return <Table block={block} />;
    case 'image':
      return <Image block={block} />;
    case 'divider':
      return <hr className={classes('journey-divider', block.style)} />;
    case 'button':
      return <Button block={block} />;
    case 'link':
      return <Link block={block} />;
    case 'summary':
      return <Summary block={block} />;
    default:
      return <Field field={block} />;
  }
});

import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import type { Block, Term } from '../../flow/frontend.ts';
import { tableLines } from '../../flow/text/pages.ts';
import { Heading } from '../components/Heading.tsx';
import { Paragraph } from '../components/Paragraph.tsx';
import { Text } from '../components/Text.tsx';
import { useTheme } from '../theme/theme.ts';
import { Checklists } from './Checklists.tsx';
import { RunMap } from './RunMap.tsx';

type TableBlock = Extract<Block, { type: 'table' }>;

const WIDEST_TERM = 16;

/** How a page is laid out. */
export interface PageLayout {
  readonly width: number;
  /** The size of the pictures beside the text, or 0 for none. */
  readonly pictures: number;
  /** A term that is longer than this gets a line to itself. */
  readonly widestTerm?: number;
}

/** The text of a page. */
export const Blocks = memo(function Blocks({
  blocks,
  ...layout
}: PageLayout & { blocks: readonly Block[] }): ReactNode {
  return blocks.map((block, index) => (
    <Box
      key={index}
      flexDirection="column"
      flexShrink={0}
      marginTop={hasGap(blocks[index - 1], block) ? 1 : 0}
    >
      <OneBlock block={block} {...layout} />
    </Box>
  ));
});

/** A heading stays with what follows it, and lines of good news stay together. */
function hasGap(above: Block | undefined, block: Block): boolean {
  const isNews = (each: Block): boolean => each.type === 'text' && each.tone === 'good';
  return above !== undefined && above.type !== 'heading' && !(isNews(above) && isNews(block));
}

function OneBlock({
  block,
  width,
  pictures,
  widestTerm = WIDEST_TERM,
}: PageLayout & { block: Block }): ReactNode {
  switch (block.type) {
    case 'heading':
      return <Heading title={block.text} width={width} />;
    case 'text':
      return <Paragraph tone={block.tone}>{block.text}</Paragraph>;
    case 'terms':
      return <Terms terms={block.terms} widest={widestTerm} />;
    case 'table':
      return <Table rows={block.rows} width={width} />;
    case 'checklists':
      return <Checklists lists={block.lists} width={width} pictures={pictures} />;
    case 'map':
      return <RunMap planets={block.planets} width={width} pictures={pictures} />;
  }
}

/** Terms in a column of their own; one that is too long for it gets a line to itself. */
function Terms({ terms, widest }: { terms: readonly Term[]; widest: number }): ReactNode {
  const indent =
    Math.max(0, ...terms.map(({ term }) => term.length).filter((length) => length <= widest)) + 2;
  return terms.map(({ term, text }, index) => {
    const isBeside = term.length < indent;
    return (
      <Box key={index} flexDirection={isBeside ? 'row' : 'column'}>
        <Box minWidth={indent} flexShrink={0}>
          <Text tone="accent">{term}</Text>
        </Box>
        <Box paddingLeft={isBeside ? 0 : indent}>
          <Paragraph>{text}</Paragraph>
        </Box>
      </Box>
    );
  });
}

/** Its columns are spread over the width. */
function Table({ rows, width }: Pick<TableBlock, 'rows'> & { width: number }): ReactNode {
  const stripe = useTheme().backgroundOf('panel');
  const spare = width - 2 - (tableLines(rows, 0)[0]?.length ?? 0);
  const gap = Math.max(2, Math.floor(spare / ((rows[0]?.length ?? 2) - 1)));
  return tableLines(rows, gap).map((row, index) => (
    <Box
      key={index}
      width={width}
      paddingX={1}
      backgroundColor={index % 2 === 1 ? stripe : undefined}
    >
      <Text tone={index === 0 ? 'faint' : 'plain'}>{row}</Text>
    </Box>
  ));
}

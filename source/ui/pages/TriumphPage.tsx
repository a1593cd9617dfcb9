import { Box } from 'ink';
import { type ReactNode, useCallback } from 'react';
import type { Page } from '../../flow/frontend.ts';
import { tableLines } from '../../flow/text/pages.ts';
import { Paragraph } from '../components/Paragraph.tsx';
import { Picture } from '../components/Picture.tsx';
import type { Area, Point } from '../geometry.ts';
import { widthOf } from '../measure.ts';
import { useTheme } from '../theme/theme.ts';
import { ChoiceRow } from './ChoiceRow.tsx';
import type { PageProps } from './menu.ts';
import { drawHorizon } from './sky.ts';
import { drawTriumph } from './triumph.ts';

const WIDEST_TEXT = 110;
/** From this many rows on, there is room for spacing, and then for the planet's rim. */
const TALL = { spacing: 26, horizon: 40 };
const HORIZON_HEIGHT = 5;

/** The end of a won run. The picture takes all the room that the words leave, and the figures are small print. */
export function TriumphPage({ page, menu, area }: PageProps): ReactNode {
  const { hasPixels, images } = useTheme();
  const drawStage = useCallback(
    (box: Area) => drawTriumph(page, box, hasPixels, images),
    [page, hasPixels, images],
  );
  const drawGround = useCallback(
    (box: Area & Point) => drawHorizon(box, page.ground ?? '', images),
    [page, images],
  );
  const width = Math.min(WIDEST_TEXT, area.width - 2);
  const gap = area.height >= TALL.spacing ? 1 : 0;
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0} {...area}>
      <Picture draw={drawStage} width={area.width} minHeight={1} flexGrow={1} />
      <Box flexDirection="column" marginTop={gap} marginBottom={1} overflowY="hidden">
        <Box flexDirection="column" flexShrink={0}>
          {page.blocks.map(
            (block, index) =>
              block.type === 'text' && (
                <Paragraph
                  key={index}
                  tone={block.tone}
                  bold={block.tone !== undefined}
                  centeredIn={width}
                >
                  {block.text}
                </Paragraph>
              ),
          )}
        </Box>
        <Tables page={page} width={width} gap={gap} />
        <Box flexDirection="column" flexShrink={0} marginTop={gap}>
          {smallPrintOf(page, gap === 0, width).map((line) => (
            <Paragraph key={line} tone="faint" centeredIn={width}>
              {line}
            </Paragraph>
          ))}
        </Box>
      </Box>
      <ChoiceRow menu={menu} choices={menu.major} columnGap={2} />
      <ChoiceRow menu={menu} choices={menu.minor} columnGap={2} marginY={gap} />
      {hasPixels && area.height >= TALL.horizon && (
        <Picture draw={drawGround} width={area.width} height={HORIZON_HEIGHT} />
      )}
    </Box>
  );
}

function Tables({ page, width, gap }: { page: Page; width: number; gap: number }): ReactNode {
  const tables = page.blocks.flatMap((block) => (block.type === 'table' ? [block.rows] : []));
  return tables.map((rows, index) => (
    <Box key={index} flexDirection="column" flexShrink={0} marginTop={gap}>
      {tableLines(rows).map((line, row) => (
        <Paragraph key={line} tone={row === 0 ? 'faint' : 'plain'} centeredIn={width}>
          {line}
        </Paragraph>
      ))}
    </Box>
  ));
}

/** The page's terms, run together into lines. If `isBrief`, details are left out, and a table takes the place of the rest. */
function smallPrintOf({ blocks }: Page, isBrief: boolean, width: number): string[] {
  if (isBrief && blocks.some(({ type }) => type === 'table')) return [];
  const terms = blocks.flatMap((block) => (block.type === 'terms' ? block.terms : []));
  const lines: string[] = [];
  for (const { term, text } of terms.filter(({ isDetail }) => !(isBrief && isDetail))) {
    const part = `${term}: ${text.replace(/\.$/, '')}`;
    const joined = `${lines.at(-1)} · ${part}`;
    if (lines.length > 0 && widthOf(joined) <= width) lines.splice(-1, 1, joined);
    else lines.push(part);
  }
  return lines;
}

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
/** In a narrower window the choices stand closer, so that they fit one line. */
const ROOMY_ROW = 90;
const HORIZON_HEIGHT = 5;

/** The end of a won run. The picture takes all the room that the words leave, and the figures are small print. */
export function TriumphPage({ page, menu, area }: PageProps): ReactNode {
  const { hasPixels, images } = useTheme();
  const drawStage = useCallback(
    (box: Area) => drawTriumph(page, box, hasPixels),
    [page, hasPixels],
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
        {gap > 0 && <Tables page={page} width={width} />}
        <Box flexDirection="column" flexShrink={0} marginTop={gap}>
          {smallPrintOf(page, gap === 0, width).map((line) => (
            <Paragraph key={line} tone="faint" centeredIn={width}>
              {line}
            </Paragraph>
          ))}
        </Box>
      </Box>
      <ChoiceRow
        menu={menu}
        choices={menu.choices}
        columnGap={area.width < ROOMY_ROW ? 1 : 2}
        marginBottom={gap}
      />
      {hasPixels && area.height >= TALL.horizon && (
        <Picture draw={drawGround} width={area.width} height={HORIZON_HEIGHT} />
      )}
    </Box>
  );
}

function Tables({ page, width }: { page: Page; width: number }): ReactNode {
  const tables = page.blocks.flatMap((block) => (block.type === 'table' ? [block.rows] : []));
  return tables.map((rows, index) => (
    <Box key={index} flexDirection="column" flexShrink={0} marginTop={1}>
      {tableLines(rows).map((line, row) => (
        <Paragraph key={line} tone={row === 0 ? 'faint' : 'plain'} centeredIn={width}>
          {line}
        </Paragraph>
      ))}
    </Box>
  ));
}

/** The page's terms, run together into lines. If `isBrief`, only the first list, which is the run's own. */
function smallPrintOf({ blocks }: Page, isBrief: boolean, width: number): string[] {
  const lists = blocks.flatMap((block) => (block.type === 'terms' ? [block.terms] : []));
  return lists.slice(0, isBrief ? 1 : undefined).flatMap((terms) => {
    const lines: string[] = [];
    for (const { term, text } of terms) {
      const part = `${term}: ${text.replace(/\.$/, '')}`;
      const joined = `${lines.at(-1)} · ${part}`;
      if (lines.length > 0 && widthOf(joined) <= width) lines.splice(-1, 1, joined);
      else lines.push(part);
    }
    return lines;
  });
}

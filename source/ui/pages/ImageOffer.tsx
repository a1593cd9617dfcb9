import { Box } from 'ink';
import { type ReactNode, useCallback } from 'react';
import { Paragraph } from '../components/Paragraph.tsx';
import { Picture } from '../components/Picture.tsx';
import type { Area } from '../geometry.ts';
import type { ImagePainter } from '../images/painter.ts';

export const OFFER_HEIGHT = 3;

const OFFER =
  'Do you see a green alien here? Then this terminal can draw the whole game as sharply: open Options, and set Graphics to images.';

/** A sample lets the player judge whether a terminal's claim to images is true. */
export function ImageOffer({ painter }: { painter: ImagePainter }): ReactNode {
  const draw = useCallback((area: Area) => painter.portrait(area, 'zib', {}), [painter]);
  return (
    <Box height={OFFER_HEIGHT} justifyContent="center" alignItems="center" columnGap={1}>
      <Picture draw={draw} width={2 * OFFER_HEIGHT} height={OFFER_HEIGHT} />
      <Box width={56}>
        <Paragraph tone="special">{OFFER}</Paragraph>
      </Box>
    </Box>
  );
}

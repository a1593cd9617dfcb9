import { Box, type DOMElement } from 'ink';
import { type ReactNode, useRef } from 'react';
import { PALETTE_PIECES, type Piece } from '../../flow/text/pieces.ts';
import { chunked } from '../chunked.ts';
import { Button } from '../components/Button.tsx';
import { useBorderColor } from '../components/Heading.tsx';
import { Portrait } from '../components/Picture.tsx';
import { ScrollList } from '../components/ScrollList.tsx';
import { Text } from '../components/Text.tsx';
import type { Area } from '../geometry.ts';
import { isWheel, wheelStep } from '../input/mouse.ts';
import { useMouseIn } from '../input/use-mouse.ts';
import { useTheme } from '../theme/theme.ts';
import type { EditorControls } from './controls.ts';

/** The room of one piece. Without a size for its sprite, it is shown by its glyph and its name. */
interface Slot extends Area {
  readonly size?: number;
  readonly hasName?: boolean;
}

/** From the roomiest down. The last one scrolls if it must. */
const SLOTS: Readonly<Record<'pixels' | 'letters', readonly Slot[]>> = {
  pixels: [
    { width: 12, height: 7, size: 11, hasName: true },
    { width: 9, height: 6, size: 7, hasName: true },
    { width: 9, height: 5, size: 7, hasName: true },
    { width: 8, height: 4, size: 7 },
    { width: 6, height: 3, size: 5 },
  ],
  letters: [
    { width: 13, height: 2 },
    { width: 13, height: 1 },
    { width: 11, height: 1 },
  ],
};

const BARS = {
  left: '▐',
  right: '▌',
  top: '',
  bottom: '',
  topLeft: '',
  topRight: '',
  bottomLeft: '',
  bottomRight: '',
};

/** The pieces that can be placed, as large as the area allows. */
export function Palette({ controls, area }: { controls: EditorControls; area: Area }): ReactNode {
  const box = useRef<DOMElement>(null);
  useMouseIn(box, (event) => isWheel(event) && controls.pickNext(wheelStep(event).y));
  const slots = SLOTS[useTheme().hasPixels ? 'pixels' : 'letters'];
  // The bar after the last sprite of a row needs a column too.
  const rowsIn = ({ width, size }: Slot): Piece[][] =>
    chunked(PALETTE_PIECES, Math.floor((area.width - (size ? 1 : 0)) / width));
  const slot =
    slots.find((each) => rowsIn(each).length * each.height <= area.height) ??
    (slots.at(-1) as Slot);
  const rows = rowsIn(slot);
  const Swatch = slot.size ? SpriteSwatch : GlyphSwatch;
  const entries = rows.map((row) => ({
    height: slot.height,
    node: (
      <Box key={row[0]?.name}>
        {row.map((piece) => (
          <Button
            key={piece.name}
            width={slot.width}
            height={slot.height}
            onClick={() => controls.pick(piece)}
          >
            <Swatch piece={piece} slot={slot} isChosen={piece === controls.piece} />
          </Button>
        ))}
      </Box>
    ),
  }));
  return (
    <Box ref={box} flexShrink={0}>
      <ScrollList
        entries={entries}
        focus={rows.findIndex((row) => row.includes(controls.piece))}
        height={area.height}
      />
    </Box>
  );
}

interface SwatchProps {
  readonly piece: Piece;
  readonly slot: Slot;
  readonly isChosen: boolean;
}

function GlyphSwatch({ piece: { glyph, name }, isChosen }: SwatchProps): ReactNode {
  return (
    <Text>
      <Text tone="good" bold>
        {isChosen ? '>' : ' '}
      </Text>
      <Text tone={isChosen ? 'good' : 'accent'} isChip={isChosen} bold>
        {glyph}
      </Text>
      <Text tone={isChosen ? 'good' : 'plain'} isChip={isChosen}>{` ${name}`}</Text>
    </Text>
  );
}

/** A bar on either side marks the chosen one without the help of colour. Neighbours share a bar's column. */
function SpriteSwatch({
  piece,
  slot: { width, size = 0, hasName },
  isChosen,
}: SwatchProps): ReactNode {
  const color = useBorderColor('accent');
  const portrait = <Portrait id={piece.picture} size={size} />;
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0} width={width + 1}>
      {isChosen ? (
        <Box borderStyle={BARS} borderTop={false} borderBottom={false} {...color}>
          {portrait}
        </Box>
      ) : (
        portrait
      )}
      {hasName && (
        <Text tone={isChosen ? 'accent' : 'faint'} bold={isChosen}>
          {piece.name}
        </Text>
      )}
    </Box>
  );
}

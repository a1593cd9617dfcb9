import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Board } from '../../engine/board.ts';
import type { DrawnDefinition } from '../../engine/definitions.ts';
import type { BoardScene } from '../../flow/frontend.ts';
import { isAlive } from '../../flow/queries.ts';
import { mergeByName } from '../../flow/text/pages.ts';
import { groundOf } from '../art/grounds.ts';
import { letterColorOf } from '../art/index.ts';
import { chunked } from '../chunked.ts';
import { Portrait } from '../components/Picture.tsx';
import type { Entry } from '../components/ScrollList.tsx';
import { Text } from '../components/Text.tsx';
import type { Area } from '../geometry.ts';
import { DANGER_MARKS } from '../marks.ts';
import type { Color } from '../theme/palette.ts';
import type { Section } from './fit-sections.tsx';

/** The least room for a picture and its words. */
const ENTRY_WIDTH = 23;
const PICTURE_SIZE = 5;

type Piece = Pick<DrawnDefinition, 'id' | 'glyph' | 'name' | 'summary'>;

/** Each piece's picture beside its letter, and what the marks of danger mean. */
export function legendSection(battle: BoardScene, hasPixels: boolean): Section {
  const { legend, alien, position, ground, showsThreats } = battle;
  const objects = presentFirst(mergeByName(legend), position.board);
  const zombie = position.zombies.find(isAlive);
  const walker = position.zombies.find((each) => isAlive(each) && each.intent?.path.length);
  // Zombies with intents come in many kinds, which the Guide section lists instead.
  const fighters = zombie &&
    !zombie.intent && [
      { id: alien.id, glyph: 'A', name: '', summary: 'You' },
      { id: zombie.kind.id, glyph: `${zombie.digit}`, name: '', summary: zombie.kind.name },
    ];
  const pictureRows = ({ width, height }: Area): Entry[] => {
    const rows = [
      ...(fighters ? [fighters] : []),
      ...chunked(objects, Math.max(1, Math.floor(width / ENTRY_WIDTH))),
    ];
    // Where room is short, each picture loses its bottom row.
    const rowHeight = 3 * rows.length < height ? 3 : 2;
    return rows.map((pieces, index) => ({
      height: rowHeight,
      node: (
        <Box key={index}>
          {pieces.map((piece) => (
            <Box
              key={piece.id}
              width={piece.name ? ENTRY_WIDTH : undefined}
              flexShrink={0}
              columnGap={1}
              marginRight={piece.name ? 0 : 1}
            >
              <Portrait
                id={piece.id}
                size={PICTURE_SIZE}
                shade={groundOf(ground).shades[index % 2] as Color}
                height={rowHeight}
              />
              <Box flexDirection="column">
                <Name piece={piece} />
                <Text tone="faint">{piece.summary}</Text>
              </Box>
            </Box>
          ))}
        </Box>
      ),
    }));
  };
  const entries = (room: Area): Entry[] => [
    ...(showsThreats ? [{ height: 1, node: <DangerScale key="danger" /> }] : []),
    ...(walker ? [{ height: 1, node: <PathKey key="path" digit={walker.digit} /> }] : []),
    ...(hasPixels ? pictureRows(room) : objects.map((object) => letterRow(object, room.width))),
  ];
  return { title: 'Legend', note: '/ for all', entries };
}

/** Puts the pieces on the board first, as the last may not fit. All four arrows share one name. */
function presentFirst(pieces: readonly Piece[], board: Board): Piece[] {
  const present = pieces.filter(({ name }) =>
    board.some((row) => row.some((object) => object.name === name)),
  );
  return [...present, ...pieces.filter((piece) => !present.includes(piece))];
}

function letterRow(piece: Piece, width: number): Entry {
  const { id, glyph, name, summary } = piece;
  const isOneRow = `${glyph} ${name} ${summary}`.length <= width;
  const node = (
    <Box key={id} flexDirection={isOneRow ? 'row' : 'column'} justifyContent="space-between">
      <Name piece={piece} />
      <Text tone="faint">{isOneRow ? summary : `  ${summary}`}</Text>
    </Box>
  );
  return { height: isOneRow ? 1 : 2, node };
}

function Name({ piece: { id, glyph, name } }: { piece: Piece }): ReactNode {
  return (
    <Text bold>
      <Text tone={letterColorOf(id)}>{glyph}</Text>
      {` ${name}`}
    </Text>
  );
}

function PathKey({ digit }: { digit: number }): ReactNode {
  return (
    <Text tone="faint">
      <Text tone="intent" isChip>{`(${digit})`}</Text>
      {` zombie ${digit} goes here`}
    </Text>
  );
}

function DangerScale(): ReactNode {
  return (
    <Text tone="faint">
      <Text tone="danger" bold>
        {DANGER_MARKS[0]}
      </Text>
      {' hurts, '}
      <Text tone="danger" bold>
        {DANGER_MARKS[1]}
      </Text>
      {' hurts more'}
    </Text>
  );
}

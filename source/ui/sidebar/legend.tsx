import { Box } from 'ink';
import { type ReactNode, useCallback } from 'react';
import type { DrawnDefinition } from '../../engine/definitions.ts';
import type { BoardScene } from '../../flow/frontend.ts';
import { mergeByName } from '../../flow/text/pages.ts';
import { groundOf } from '../art/grounds.ts';
import { letterColorOf, spriteOf } from '../art/index.ts';
import { Canvas } from '../canvas.ts';
import { Picture } from '../components/Picture.tsx';
import type { Entry } from '../components/ScrollList.tsx';
import { Text } from '../components/Text.tsx';
import { type Area, chunked } from '../geometry.ts';
import { DANGER_MARKS, DANGER_STEPS } from '../marks.ts';
import type { Color } from '../theme/palette.ts';
import type { Section } from './sections.tsx';

/** The least room for a picture and its words. */
const ENTRY_WIDTH = 22;
/** A tile without the row that a tag takes on the board. */
const PICTURE: Area = { width: 5, height: 2 };

type Piece = Pick<DrawnDefinition, 'id' | 'glyph' | 'name' | 'summary'>;

/** Each piece's picture beside its letter, and what the marks of danger mean. */
export function legendSection(battle: BoardScene, hasPixels: boolean): Section {
  const { legend, alien, position, ground, showsThreats } = battle;
  const objects = mergeByName(legend);
  const [zombie] = position.zombies;
  const fighters = [
    { id: alien.id, glyph: 'A', name: '', summary: 'You' },
    ...(zombie
      ? [{ id: zombie.kind.id, glyph: `${zombie.digit}`, name: '', summary: zombie.kind.name }]
      : []),
  ];
  const row = (pieces: readonly Piece[], width: number, index: number): Entry => ({
    height: PICTURE.height,
    node: (
      <Box key={index}>
        {pieces.map((piece, at) => (
          <Box
            key={piece.id}
            width={Math.ceil(width / pieces.length) - (piece.name || at ? 0 : 2)}
            flexShrink={0}
            columnGap={1}
          >
            <Tile id={piece.id} shade={groundOf(ground).shades[index % 2] as Color} />
            <Box flexDirection="column">
              <Name piece={piece} />
              <Text tone="faint">{piece.summary}</Text>
            </Box>
          </Box>
        ))}
      </Box>
    ),
  });
  const entries = ({ width }: Area): Entry[] => [
    ...(showsThreats ? [{ height: 1, node: <DangerScale key="danger" /> }] : []),
    ...(hasPixels
      ? [
          ...(zombie?.intent ? [] : [fighters]),
          ...chunked(objects, Math.max(1, Math.floor(width / ENTRY_WIDTH))),
        ].map((pieces, index) => row(pieces, width, index))
      : objects.map((object) => letterRow(object, width))),
  ];
  return { title: 'Legend', note: '/ for all', entries };
}

function Tile({ id, shade }: { id: string; shade: Color }): ReactNode {
  const draw = useCallback(() => {
    const canvas = new Canvas(PICTURE);
    const sprite = spriteOf(id, PICTURE.width);
    canvas.fill(0, 0, PICTURE.width, 2 * PICTURE.height, shade);
    canvas.draw(sprite, 0, -Math.min(1, ...sprite.dots.map(({ y }) => y)));
    return canvas;
  }, [id, shade]);
  return <Picture draw={draw} {...PICTURE} />;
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

function DangerScale(): ReactNode {
  const [medium, heavy] = DANGER_STEPS;
  return (
    <Text tone="faint">
      {[' hurts ', ` ${medium}+ `, ` ${heavy}+`].map((text, level) => (
        <Text key={text}>
          <Text tone="danger" bold>
            {DANGER_MARKS[level]}
          </Text>
          {text}
        </Text>
      ))}
    </Text>
  );
}

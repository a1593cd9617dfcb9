import { Box } from 'ink';
import type { Definition } from '../../engine/definitions.ts';
import type { BoardPresentation } from '../../flow/frontend.ts';
import { pictureOf } from '../../flow/text/build.ts';
import { chunked } from '../chunked.ts';
import { Paragraph } from '../components/Paragraph.tsx';
import { Portrait } from '../components/Picture.tsx';
import type { Entry } from '../components/ScrollList.tsx';
import type { Area } from '../geometry.ts';
import { namesThatFit, type Section } from './fit-sections.tsx';

const ICON = { size: 5, height: 3 };
/** The least room for an icon and the longest word of a name. */
const ENTRY_WIDTH = 17;

/** Each upgrade's name, which has its level in it. The icons must leave `spare` rows for what follows. */
export function upgradesSection(
  { upgrades = [] }: BoardPresentation,
  hasPixels: boolean,
  spare: number,
): Section {
  const entries = (room: Area): Entry[] => {
    const rows = chunked(upgrades, Math.max(1, Math.floor(room.width / ENTRY_WIDTH)));
    const hasIcons = hasPixels && rows.length * ICON.height + spare <= room.height;
    const width = Math.floor(room.width / (rows[0]?.length ?? 1));
    return hasIcons ? rows.map((row) => iconRow(row, width)) : namesThatFit(upgrades, room);
  };
  return { title: 'Upgrades', entries };
}

function iconRow(upgrades: readonly Definition[], width: number): Entry {
  const node = (
    <Box key={upgrades[0]?.id} height={ICON.height}>
      {upgrades.map(({ id, name }) => (
        <Box key={id} width={width} columnGap={1} alignItems="center">
          <Portrait id={pictureOf({ id })} size={ICON.size} />
          <Paragraph>{name}</Paragraph>
        </Box>
      ))}
    </Box>
  );
  return { height: ICON.height, node };
}

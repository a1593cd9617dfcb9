import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import type { GalleryEntry, GalleryGroup } from '../../flow/help/topics.ts';
import { Heading } from '../components/Heading.tsx';
import { ScrollList } from '../components/ScrollList.tsx';
import { bind } from '../input/keymap.ts';
import { useWheel } from '../input/use-mouse.ts';
import { useTheme } from '../theme/theme.ts';
import { EntryCard, EntryCell } from './Entry.tsx';
import { entryAcross, heightOfRow, layOutGrid, rowOf } from './grid.ts';
import { HelpFrame, type Paging, pageAreaIn } from './HelpFrame.tsx';

/** The share of the page's width that explains the chosen entry, and its least width. */
const CARD_SHARE = 0.3;
const NARROWEST_CARD = 24;

interface Props {
  readonly paging: Paging;
  readonly groups: readonly GalleryGroup[];
  /** The name of the entry to explain until the player chooses one. */
  readonly first: string | undefined;
}

/** A grid of pictures, with the chosen one explained beside it. */
export function GalleryPage({ paging, groups, first }: Props): ReactNode {
  const area = pageAreaIn(paging.screen);
  const cardWidth = Math.max(NARROWEST_CARD, Math.round(area.width * CARD_SHARE));
  const gridWidth = area.width - cardWidth;
  const rows = layOutGrid(groups, { ...area, width: gridWidth }, useTheme().hasPixels);
  const entries = groups.flatMap((group) => group.entries);
  // Until the player goes down into the grid, Left and Right still turn the page.
  const [chosen, choose] = useState<GalleryEntry>();
  const shown =
    chosen ?? entries.find(({ name }) => name === first) ?? (entries[0] as GalleryEntry);
  useWheel((by) => choose((now = shown) => entryAcross(rows, now, by) ?? now));

  const move = (key: string): GalleryEntry | undefined => {
    if (key === 'up') return entryAcross(rows, shown, -1);
    if (key === 'down') return entryAcross(rows, shown, 1) ?? shown;
    return entries.at((entries.indexOf(shown) + (key === 'left' ? -1 : 1)) % entries.length);
  };
  const binding = chosen
    ? bind('browse', ({ name }) => choose(move(name)))
    : bind('enterGrid', () => choose(shown));

  const list = rows.map((row, index) => ({
    height: heightOfRow(row),
    node: (
      <Box key={index} flexDirection="column" flexShrink={0}>
        {row.starts && <Heading title={row.starts.title} note={row.starts.note} />}
        <Box>
          {row.entries.map((entry) => (
            <EntryCell
              key={entry.name}
              entry={entry}
              shape={row.shape}
              mark={entry === shown ? (chosen ? 'good' : 'faint') : undefined}
              onClick={() => choose(entry)}
            />
          ))}
        </Box>
      </Box>
    ),
  }));
  return (
    <HelpFrame paging={paging} bindings={[binding]}>
      <Box height={area.height}>
        <Box flexDirection="column" width={gridWidth} flexShrink={0}>
          <ScrollList entries={list} focus={rowOf(rows, shown)} height={area.height} />
        </Box>
        <EntryCard entry={shown} width={cardWidth} height={area.height} />
      </Box>
    </HelpFrame>
  );
}

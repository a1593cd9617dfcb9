import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Text } from './Text.tsx';

/** Something whose height is known before it is laid out. */
export interface Entry {
  readonly height: number;
  /** It needs a key. */
  readonly node: ReactNode;
}

interface Props {
  readonly entries: readonly Entry[];
  /** The entry to keep in the middle. */
  readonly focus: number;
  readonly height: number;
}

/** As many whole entries as fit, and a line that says where there are more. */
export function ScrollList({ entries, focus, height }: Props): ReactNode {
  const fitsWhole = totalHeight(entries) <= height;
  const [first, end] = fitsWhole ? [0, entries.length] : rangeAround(entries, focus, height - 1);
  const more = [first > 0 && 'above', end < entries.length && 'below'].filter(Boolean);
  return (
    <Box flexDirection="column">
      {entries.slice(first, end).map(({ node }) => node)}
      {!fitsWhole && <Text tone="faint">{`  more ${more.join(' and ')}`}</Text>}
    </Box>
  );
}

export function totalHeight(entries: readonly Entry[]): number {
  return entries.reduce((sum, { height }) => sum + height, 0);
}

/** Takes entries above and below by turns, for as long as there is room. */
function rangeAround(entries: readonly Entry[], focus: number, room: number): [number, number] {
  let [first, end] = [focus, focus + 1];
  const fits = (from: number, to: number): boolean =>
    from >= 0 && to <= entries.length && totalHeight(entries.slice(from, to)) <= room;
  while (fits(first - 1, end) || fits(first, end + 1)) {
    if (fits(first - 1, end)) first -= 1;
    if (fits(first, end + 1)) end += 1;
  }
  return [first, end];
}

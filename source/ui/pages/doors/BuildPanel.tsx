import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { BuildView, Slot } from '../../../flow/build-view.ts';
import { Button } from '../../components/Button.tsx';
import { Paragraph } from '../../components/Paragraph.tsx';
import { Portrait } from '../../components/Picture.tsx';
import { Text } from '../../components/Text.tsx';
import { heightOf } from '../../measure.ts';
import type { Color } from '../../theme/palette.ts';
import { useTheme } from '../../theme/theme.ts';
import type { Menu } from '../menu.ts';
import type { SlotCursor } from './slot-cursor.ts';

const FREE_SLOT = 'free-slot';
/** Beside an icon, "empty slot" takes two lines, and about as much room as an upgrade's name. */
const EMPTY_LABEL_WIDTH = 7;
/** More slots than this go on in another row. */
const SLOTS_IN_A_ROW = 6;

interface Props {
  readonly build: BuildView;
  readonly cursor: SlotCursor;
  readonly menu: Menu;
  readonly width: number;
  /** The size of the icons. Without one, the slots are only names. */
  readonly size: number | undefined;
}

/** The slots, what the one under the cursor does, and the masteries. */
export function BuildPanel({ build, cursor, menu, width, size }: Props): ReactNode {
  const { slots, freeSlots } = build;
  const door = menu.selected?.door;
  const tone = door?.isReplacing ? 'bad' : 'good';
  const share = Math.floor(width / Math.min(slots.length + freeSlots, SLOTS_IN_A_ROW));
  const shape = { size, share };
  const held = slots[cursor.index ?? -1];
  const explain = ({ name, description }: Slot, isGivenUp = false): string =>
    `${isGivenUp ? 'Give up ' : ''}${name}: ${description}`;
  return (
    <>
      <Box flexWrap="wrap" columnGap={size === undefined ? 2 : 0}>
        {slots.map((slot, index) => (
          <Button key={slot.name} flexGrow={size ? 1 : 0} onClick={() => cursor.moveTo(index)}>
            <HeldSlot slot={slot} mark={slot === held ? tone : undefined} {...shape} />
          </Button>
        ))}
        {Array.from({ length: freeSlots }, (_, index) => (
          <Box key={index} flexGrow={size ? 1 : 0} columnGap={1}>
            <Portrait id={FREE_SLOT} size={size ?? 0} tint="rule" />
            <Box width={size ? EMPTY_LABEL_WIDTH : undefined}>
              <Paragraph tone={door?.slot === slots.length + index ? 'good' : 'faint'}>
                empty slot
              </Paragraph>
            </Box>
          </Box>
        ))}
      </Box>
      {slots.length > 0 && (
        <Steady texts={slots.map((slot) => explain(slot, freeSlots === 0))} width={width}>
          <Paragraph tone={held && door?.isReplacing ? 'bad' : 'faint'}>
            {held ? explain(held, door?.isReplacing) : ''}
          </Paragraph>
        </Steady>
      )}
      <Masteries build={build} menu={menu} width={width} />
    </>
  );
}

interface SlotProps extends Pick<Props, 'size'> {
  readonly slot: Slot;
  /** The colour of the cursor, if it is on this slot. */
  readonly mark: Color | undefined;
  /** The columns that a slot should keep to. */
  readonly share: number;
}

function HeldSlot({ slot, mark, size, share }: SlotProps): ReactNode {
  const { hasPixels } = useTheme();
  const { name, baseName, level, family, picture } = slot;
  const label = (text: string): ReactNode => (
    <Text key={text} tone={mark} isChip={mark !== undefined} bold={!mark}>
      {text}
    </Text>
  );
  if (size === undefined) return label(name);
  const room = share - (hasPixels ? size + 2 : 1);
  const lines = baseName.length > room ? baseName.split(' ') : [baseName];
  return (
    <Box columnGap={1}>
      <Portrait id={picture} size={size} />
      <Box flexDirection="column" justifyContent="center">
        {lines.map(label)}
        <Text tone="accent">{level}</Text>
        {lines.length === 1 && <Text tone="special">{family}</Text>}
      </Box>
    </Box>
  );
}

/** How near each family is, and what the mastery does that the selected door bears on. */
function Masteries({ build, menu, width }: Pick<Props, 'build' | 'menu' | 'width'>): ReactNode {
  const held = build.masteries.slice(0, 1);
  const atStake = menu.choices.flatMap(({ door }) => door?.mastery ?? []);
  return (
    <>
      <Paragraph tone="special" bold>
        {build.progress}
      </Paragraph>
      <Steady texts={[...held, ...atStake]} width={width}>
        <Paragraph tone="special">{menu.selected?.door?.mastery ?? held[0] ?? ''}</Paragraph>
      </Steady>
    </>
  );
}

interface SteadyProps {
  readonly texts: readonly string[];
  readonly width: number;
  readonly children: ReactNode;
}

/** It has room for the longest of the texts, so that the page stands still as the selection moves. */
function Steady({ texts, width, children }: SteadyProps): ReactNode {
  const height = Math.max(1, ...texts.map((text) => heightOf(text, width)));
  return <Box minHeight={height}>{children}</Box>;
}

import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import { Paragraph } from '../components/Paragraph.tsx';
import { Portrait } from '../components/Picture.tsx';
import { Text } from '../components/Text.tsx';
import { clamp } from '../geometry.ts';
import { shortNumber } from '../marks.ts';

/** A bar shorter than this tells nothing. */
const LEAST_BAR = 6;
/** The room that a bar beside a name leaves for that name, and for the life. */
const COLUMNS = { name: 14, life: 11 };

/** It stands over the attack and the range, right after the heading of the life. */
export const FIGURES_HEADING = ' atk/rng';

export interface FighterProps {
  /** The id of its art. */
  readonly id: string;
  readonly mark: string;
  readonly name: string;
  readonly tone: 'good' | 'special' | 'boss';
  /** It is acting, or being pointed at. */
  readonly isLit: boolean;
  /** Missing where it does not matter. */
  readonly life: number | undefined;
  readonly startLife: number;
  /** The least life that the planned move may leave it, and whether luck has a say in that. */
  readonly lifeAfter: number | undefined;
  readonly isUncertain: boolean;
  /** Its attack and range. */
  readonly figures: string;
  readonly phases: number;
  /** Shown beside a portrait. */
  readonly note: string;
  /** The size of its portrait, or 0 for none. */
  readonly portrait: number;
  readonly width: number;
}

/** A boss takes three rows even without a portrait. */
export function heightOfFighter({ portrait, tone }: FighterProps): number {
  return Math.max(Math.ceil(portrait / 2), tone === 'boss' ? 3 : 1);
}

/** The Alien or a zombie, in the list of fighters. */
export const Fighter = memo(function Fighter(props: FighterProps): ReactNode {
  const { id, mark, name, life, tone, note, portrait, figures, width } = props;
  const height = heightOfFighter(props);
  const room = portrait ? width - portrait - 1 : width;
  const bar = room - COLUMNS.name - COLUMNS.life - figures.length;
  const hasInlineBar = height === 1 && bar >= LEAST_BAR;
  const besideName = hasInlineBar ? COLUMNS.life + figures.length : room - `${mark} ${name}`.length;
  const isNarrowBoss = tone === 'boss' && room < COLUMNS.name + COLUMNS.life;
  return (
    <Box columnGap={1} height={height}>
      <Portrait id={id} size={portrait} tint={life === 0 ? 'rule' : undefined} />
      <Box flexDirection="column" width={room} overflowY="hidden">
        <Box flexShrink={0}>
          <Box flexGrow={1} flexBasis={0}>
            <Name {...props} />
          </Box>
          {hasInlineBar && <LifeBar {...props} width={bar} />}
          {isNarrowBoss ? (
            <Text tone="boss">{' BOSS'}</Text>
          ) : (
            <Figures {...props} width={hasInlineBar ? COLUMNS.life : 0} room={besideName} />
          )}
        </Box>
        {isNarrowBoss && (
          <Box justifyContent="flex-end">
            <Figures {...props} width={0} room={room} />
          </Box>
        )}
        {height > 1 && <LifeBar {...props} width={room} />}
        {height > 1 && !isNarrowBoss && <Paragraph tone="faint">{note}</Paragraph>}
      </Box>
    </Box>
  );
});

function Name({ mark, name, tone, isLit, life }: FighterProps): ReactNode {
  const color = life === 0 ? 'faint' : tone;
  return (
    <Text>
      <Text tone={color} isChip={life !== 0}>
        {mark}
      </Text>
      <Text tone={isLit ? 'accent' : color} bold={life !== 0}>
        {`${isLit ? '>' : ' '}${name}`}
      </Text>
    </Text>
  );
}

/**
 * Life, as it is and as it will be, and then attack and range. `width` is the least for the life,
 * and `room` is the most for all of it.
 */
function Figures(props: FighterProps & { room: number }): ReactNode {
  const { life, lifeAfter, isUncertain, tone, figures, width, room } = props;
  const now = life === undefined ? '' : ` ${shortNumber(life)}`;
  const after =
    lifeAfter === undefined ? '' : `→${shortNumber(lifeAfter)}${isUncertain ? '?' : ''}`;
  // The gap keeps the present life under its heading, as far as the name leaves room for that.
  const used = after.length + figures.length;
  const gap = figures ? Math.max(0, Math.min(FIGURES_HEADING.length, room - now.length) - used) : 0;
  const change = (lifeAfter ?? 0) < (life ?? 0) ? 'bad' : 'good';
  return (
    <Box flexShrink={0}>
      <Text>
        <Text tone={life === 0 ? 'faint' : 'plain'}>
          {now.padStart(width - after.length - gap)}
        </Text>
        <Text tone={tone === 'good' ? change : 'accent'} bold>
          {after}
        </Text>
        <Text tone="faint">{' '.repeat(gap) + figures}</Text>
      </Text>
    </Box>
  );
}

/** The life that the planned move may take is a double line in another colour. A boss's bar has a part for each phase. */
function LifeBar({ life, lifeAfter, startLife, phases, tone, width }: FighterProps): ReactNode {
  if (life === undefined) return null;
  const lengthOf = (amount: number): number =>
    clamp(Math.ceil((amount / Math.max(1, startLife)) * width), 0, width);
  const [now, left] = [lengthOf(life), lengthOf(Math.min(life, lifeAfter ?? life))];
  const part = (from: number, to: number, mark: string): string =>
    Array.from({ length: to - from }, (_, index) => {
      const phaseAt = (at: number): number => Math.floor(((from + at) * phases) / width);
      return from + index > 0 && phaseAt(index) > phaseAt(index - 1) ? '┃' : mark;
    }).join('');
  return (
    <Box flexShrink={0}>
      <Text>
        <Text tone={tone}>{part(0, left, '━')}</Text>
        <Text tone={tone === 'good' ? 'bad' : 'accent'}>{part(left, now, '═')}</Text>
        <Text tone="rule">{part(now, width, '·')}</Text>
      </Text>
    </Box>
  );
}

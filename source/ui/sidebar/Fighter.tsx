import { Box } from 'ink';
import { memo, type ReactNode, useCallback } from 'react';
import { Canvas } from '../canvas.ts';
import { Paragraph } from '../components/Paragraph.tsx';
import { Picture, Portrait } from '../components/Picture.tsx';
import { Text } from '../components/Text.tsx';
import { type Area, clamp } from '../geometry.ts';
import { firstFitting } from '../measure.ts';
import { type FighterStyle, rowsOf } from './fighters.ts';

interface Props {
  /** The id of its art. */
  readonly id: string;
  readonly mark: string;
  readonly name: string;
  readonly tone: 'good' | 'special';
  readonly isActing?: boolean;
  readonly life: number;
  readonly startLife: number;
  /** What the planned move takes from it. */
  readonly loss: number;
  /** Life, attack and range, lined up with their headings. */
  readonly figures: string;
  /** Shown only beside a portrait. */
  readonly note: ReactNode;
  readonly style: FighterStyle;
  readonly width: number;
}

/** The Alien or a zombie, in the list of fighters. */
export const Fighter = memo(function Fighter(props: Props): ReactNode {
  const { id, life, note, style, width } = props;
  if (style === 'row') return <ShadedRow {...props} />;
  if (style === 'bar')
    return (
      <Box flexDirection="column" alignItems="flex-end">
        <Headline {...props} />
        <LifeBar {...props} width={width - 2} />
      </Box>
    );
  const room = width - style - 1;
  return (
    <Box columnGap={1}>
      <Portrait id={id} size={style} tint={life > 0 ? undefined : 'rule'} />
      <Box flexDirection="column" width={room}>
        <Headline {...props} width={room} />
        <LifeBar {...props} width={room} />
        <Box height={rowsOf(style) - 2} overflowY="hidden">
          {typeof note === 'string' ? <Paragraph tone="faint">{note}</Paragraph> : note}
        </Box>
      </Box>
    </Box>
  );
});

/** Where there is no row for a bar, the headline's background serves as one. */
function ShadedRow(props: Props): ReactNode {
  const length = barLength(props.life, props);
  const shade = props.tone === 'good' ? 'alienBar' : 'zombieBar';
  const draw = useCallback(
    (area: Area) => {
      const canvas = new Canvas(area);
      canvas.fill(0, 0, length, 2, shade);
      return canvas;
    },
    [length, shade],
  );
  return (
    <Picture draw={draw}>
      <Headline {...props} />
    </Picture>
  );
}

function Headline({ mark, name, tone, isActing, life, figures, width }: Props): ReactNode {
  const isFaint = life <= 0 && tone === 'special';
  return (
    <Box width={width} justifyContent="space-between">
      <Text>
        <Text tone={isFaint ? 'faint' : tone} isChip={!isFaint}>
          {isActing ? '>' : mark}
        </Text>
        <Text tone={isFaint ? 'faint' : isActing ? 'accent' : tone} bold={!isFaint}>
          {firstFitting([` ${name}`, name, ''], width - figures.length - 1)}
        </Text>
      </Text>
      <Text tone={life > 0 ? 'plain' : 'faint'}>{figures}</Text>
    </Box>
  );
}

/** What the planned move will take is lit, and thinner. */
function LifeBar(props: Props): ReactNode {
  const { life, loss, tone, width } = props;
  const [now, after] = [barLength(life, props), barLength(life - loss, props)];
  return (
    <Text>
      <Text tone={tone}>{'━'.repeat(after)}</Text>
      <Text tone={tone === 'good' ? 'bad' : 'accent'}>{'═'.repeat(now - after)}</Text>
      <Text tone="rule">{'─'.repeat(width - now)}</Text>
    </Text>
  );
}

function barLength(life: number, { startLife, width }: Props): number {
  return clamp(Math.ceil((life / Math.max(1, startLife)) * width), 0, width);
}

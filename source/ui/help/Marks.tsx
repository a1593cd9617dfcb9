import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Heading } from '../components/Heading.tsx';
import { Paragraph } from '../components/Paragraph.tsx';
import { Text } from '../components/Text.tsx';
import {
  CHIP_MARKS,
  DANGER_MARKS,
  DANGER_STEPS,
  POWER_MARK,
  RAM_MARK,
  SWITCHED_MARK,
  TARGET_MARK,
} from '../marks.ts';
import type { Color } from '../theme/palette.ts';
import { type Style, type Theme, useTheme } from '../theme/theme.ts';

const SAMPLE_WIDTH = 15;

/** A stretch of a sample, in the style that the painters give it. */
type Part = readonly [text: string, style?: Style];

/** What a mark means, and then its sample. */
type Mark = readonly [meaning: string, ...sample: Part[]];

const GAP: Part = [' '];

const LIFE_BAR: Mark = [
  'A bar of life. The yellow part is what your move takes away.',
  ['━━━━', 'special'],
  ['━━', 'accent'],
];

function boardMarks({ hasPixels, look }: Theme): Mark[] {
  const arrow = hasPixels ? CHIP_MARKS.right : '>';
  return [
    ['Your route, and where the Alien stops.', ['━━→━━', 'route'], ['(A)', 'good inverse']],
    [
      'An arrow on the route; one that you switched; gold; iron.',
      [` ${arrow} `, 'route inverse'],
      GAP,
      [`${SWITCHED_MARK}${arrow} `, 'switched inverse'],
      GAP,
      [` ${arrow}G`, 'route inverse'],
      GAP,
      [` ${arrow}I`, 'route inverse'],
    ],
    [
      'A tile that your power may be aimed at; where it is armed.',
      [TARGET_MARK, 'energy bold'],
      GAP,
      [POWER_MARK, 'energy inverse'],
    ],
    [
      'The cursor, and the attack gathered up to there.',
      [`[${arrow}]`, 'cursor inverse'],
      [' +60', 'attack bold'],
    ],
    ['The route rams a zombie, or meets something solid.', [`━━${RAM_MARK} ━━┫`, 'route bold']],
    ['The route crosses the border, and comes in on the far side.', ['→→', 'route bold']],
    [
      'Zombie 2 has 140 life. A ★ marks the one to defeat.',
      ['2', 'special inverse'],
      [' 140', 'plain bold'],
      [' ★', 'accent bold'],
    ],
    [
      'Its life after your move: KO if it falls, ? if luck decides.',
      ['2', 'special inverse'],
      GAP,
      ['80', 'accent inverse'],
      GAP,
      ['KO', 'accent inverse'],
      GAP,
      ['0?', 'accent inverse'],
    ],
    [
      'Zombie 2 will walk here. A new zombie will appear at (+).',
      ['══→', 'intent bold'],
      ['(2)', 'intent inverse'],
      GAP,
      ['(+)', 'intent inverse'],
    ],
    [
      `Stopping here hurts: under ${DANGER_STEPS[0]}; under ${DANGER_STEPS[1]}; more, or fatally.`,
      [DANGER_MARKS.join(' '), 'danger bold'],
    ],
    hasPixels
      ? [
          'A boss has a pink frame. A shielded side has a blue bar.',
          ['█▀█', 'bossFrame'],
          [' █', 'blue'],
        ]
      : [
          'A boss stands in braces. A shielded side has a #.',
          ['{Q}', 'boss inverse'],
          [' #', 'energy bold'],
        ],
    look === 'images'
      ? LIFE_BAR
      : [
          'On huge boards: you hit zombie 2; a zombie will stand on p.',
          ['*2*', 'accent inverse'],
          [' (p)', 'intent bold'],
        ],
  ];
}

const FORECAST_MARKS: readonly Mark[] = [
  ['The zombies lose 60 life, and one of them falls.', ['deal 60', 'attack'], [' KO', 'accent']],
  ['You hit no zombie, or your ram does it no harm.', ['deal 0', 'faint'], [' blocked', 'faint']],
  [
    'The change in your life this turn. ? marks the worst case.',
    ['safe', 'good'],
    [' -8 -12?', 'bad'],
  ],
  [
    'The move is sure to win the battle, or sure to lose it.',
    ['VICTORY', 'accent'],
    [' DEFEAT', 'bad'],
  ],
  ['You lose if luck goes against you.', ['DEFEAT?', 'bad']],
];

/** Each mark of the board and of the forecast, as the screen draws it, beside its meaning. */
export function Marks({ width }: { width: number }): ReactNode {
  const theme = useTheme();
  return (
    <>
      {boardMarks(theme).map(markRow)}
      <Heading title='Under "If you go"' width={width} marginTop={1} />
      {FORECAST_MARKS.map(markRow)}
    </>
  );
}

function markRow([meaning, ...sample]: Mark): ReactNode {
  return (
    <Box key={meaning} flexShrink={0}>
      <Box width={SAMPLE_WIDTH + 1} flexShrink={0}>
        <Text>{sample.map(partText)}</Text>
      </Box>
      <Paragraph>{meaning}</Paragraph>
    </Box>
  );
}

function partText([text, style = 'plain']: Part, index: number): ReactNode {
  const [tone, emphasis] = style.split(' ') as [Color, string?];
  return (
    <Text key={index} tone={tone} bold={emphasis === 'bold'} isChip={emphasis === 'inverse'}>
      {text}
    </Text>
  );
}

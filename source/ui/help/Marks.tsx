import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Heading } from '../components/Heading.tsx';
import { Paragraph } from '../components/Paragraph.tsx';
import { Text } from '../components/Text.tsx';
import { CHIP_MARKS, DANGER_MARKS, DANGER_STEPS, RAM_MARK, SWITCHED_MARK } from '../marks.ts';
import type { Color } from '../theme/palette.ts';
import { type Style, useTheme } from '../theme/theme.ts';

const SAMPLE_WIDTH = 15;

/** A stretch of a sample, in the style that the painters give it. */
type Part = readonly [text: string, style?: Style];

/** What a mark means, and then its sample. */
type Mark = readonly [meaning: string, ...sample: Part[]];

const GAP: Part = [' '];

function boardMarks(hasPixels: boolean): Mark[] {
  const arrow = hasPixels ? CHIP_MARKS.right : '>';
  return [
    ['Your route, and where the Alien stops.', ['━━→━━', 'route'], ['(A)', 'good inverse']],
    [
      'An arrow on the route; one that you have switched.',
      [` ${arrow} `, 'route inverse'],
      GAP,
      [`${SWITCHED_MARK}${arrow} `, 'switched inverse'],
    ],
    [
      'A gold arrow; an iron arrow.',
      [` ${arrow}G`, 'route inverse'],
      GAP,
      [` ${arrow}I`, 'route inverse'],
    ],
    [
      'The cursor, and the attack gathered up to there.',
      [`[${arrow}]`, 'cursor inverse'],
      [' +60', 'attack bold'],
    ],
    [
      'A ram; a bump into something solid; a border crossing.',
      [`━━${RAM_MARK} ━━┫ →→`, 'route bold'],
    ],
    [
      'Zombie 2 has 140 life. A ★ marks the one to defeat.',
      ['2', 'special inverse'],
      [' 140', 'plain bold'],
      [' ★', 'accent bold'],
    ],
    [
      'Its life after your move. KO: it falls. ?: luck decides.',
      ['2', 'special inverse'],
      GAP,
      ['80', 'accent inverse'],
      GAP,
      ['KO', 'accent inverse'],
      GAP,
      ['0?', 'accent inverse'],
    ],
    [
      'Zombie 2 will walk to here; a new zombie will appear.',
      ['══→', 'intent bold'],
      ['(2)', 'intent inverse'],
      GAP,
      ['(+)', 'intent inverse'],
    ],
    [
      `Stopping here costs life: a little; ${DANGER_STEPS[0]}+; ${DANGER_STEPS[1]}+ or all of it.`,
      [DANGER_MARKS.join(' '), 'danger bold'],
    ],
    hasPixels
      ? [
          'A pink frame is a boss; a blue bar is a shielded side.',
          ['█▀█', 'bossFrame'],
          [' █', 'blue'],
        ]
      : ['A boss; a shielded side.', ['{Q}', 'boss inverse'], [' #', 'energy bold']],
    [
      'On a huge board: you hit zombie 2; a zombie steps on a pod.',
      ['*2*', 'accent inverse'],
      [' (p)', 'intent bold'],
    ],
  ];
}

const FORECAST_MARKS: readonly Mark[] = [
  ['Zombies lose 60 life (60+: at least); one falls.', ['deal 60', 'attack'], [' KO', 'accent']],
  [
    'No damage: you miss, have no attack, or meet a guard.',
    ['no hit', 'faint'],
    [' blocked', 'faint'],
  ],
  ['Your life once the zombies have acted. ?: at worst.', ['safe', 'good'], [' -8 -12?', 'bad']],
  ['You surely win; you surely lose.', ['VICTORY', 'accent'], [' DEFEAT', 'bad']],
  ['Bad luck would defeat you; too many pods tie to tell.', ['may fall', 'bad'], [' …', 'faint']],
];

/** Each mark of the board and of the forecast, as the screen draws it, beside its meaning. */
export function Marks({ width }: { width: number }): ReactNode {
  const { hasPixels } = useTheme();
  return (
    <>
      {boardMarks(hasPixels).map(markRow)}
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

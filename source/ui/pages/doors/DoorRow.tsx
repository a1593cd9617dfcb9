import { Box, type BoxProps } from 'ink';
import type { ReactNode } from 'react';
import type { DoorView } from '../../../flow/build-view.ts';
import { useBorderColor } from '../../components/Heading.tsx';
import { Paragraph } from '../../components/Paragraph.tsx';
import { Portrait } from '../../components/Picture.tsx';
import { Text } from '../../components/Text.tsx';
import type { Color } from '../../theme/palette.ts';
import { ChoiceButton } from '../ChoiceButton.tsx';
import type { ChoiceProps } from '../menu.ts';
import type { DoorPlan } from './door-plan.ts';

const NAME_WIDTH = 26;
/** Of a framed door's width, this much tells what lies behind it. */
const BEHIND_SHARE = 0.38;
/** A word, or an old amount in its brackets. */
const WORDS = /\(was [^)]*\)\S*|\S+/g;

interface Props extends ChoiceProps {
  readonly plan: DoorPlan;
  readonly width: number;
}

/** A door: its upgrade, what that does to the build, and the battle behind it. */
export function DoorRow({ menu, choice, plan, width }: Props): ReactNode {
  const isOn = choice === menu.selected;
  const color = useBorderColor(isOn ? 'good' : 'rule');
  const { answer, label, picture = '' } = choice;
  const door = choice.door as DoorView;
  const { change, gain, loss, behind } = door;
  const price = door.price && `Price: ${door.price}`;
  const icon = <Portrait id={picture} size={plan.doors} />;
  const name = (
    <Text tone={isOn ? 'good' : 'plain'} isChip={isOn} bold={!isOn}>{` ${answer} ${label} `}</Text>
  );
  const changes: Phrase[] = [
    [change, door.isReplacing ? 'bad' : 'good'],
    [gain, 'special'],
    [loss, 'bad'],
  ];
  // A doubled line shows the selection without the help of colour.
  if (plan.isFramed)
    return (
      <ChoiceButton
        menu={menu}
        choice={choice}
        width={width}
        borderStyle={isOn ? 'double' : 'round'}
        paddingX={1}
        columnGap={1}
        {...color}
      >
        {icon}
        <Box flexGrow={1} flexBasis={0} columnGap={1} paddingY={plan.doors > 7 ? 1 : 0}>
          <Box flexDirection="column" width={NAME_WIDTH} flexShrink={0}>
            {name}
            <Box flexDirection="column" paddingLeft={1}>
              {changes.map(
                ([text, tone]) =>
                  text && (
                    <Paragraph key={text} tone={tone}>
                      {text}
                    </Paragraph>
                  ),
              )}
            </Box>
          </Box>
          <Box flexDirection="column" flexGrow={1} flexBasis={0}>
            <Flow phrases={effectOf(door)} />
            {price && <Paragraph tone="bad">{price}</Paragraph>}
          </Box>
        </Box>
        <Behind {...behind} width={Math.floor(width * BEHIND_SHARE)} size={plan.doors} />
      </ChoiceButton>
    );
  return (
    <ChoiceButton menu={menu} choice={choice} width={width}>
      {icon}
      {/* Ink makes room for all four edges when a border's style changes, so the key starts a new box. */}
      <Box
        key={String(isOn)}
        flexDirection="column"
        flexGrow={1}
        flexBasis={0}
        {...LEFT_EDGE}
        borderStyle={isOn ? 'double' : 'single'}
        {...color}
      >
        <Flow phrases={changes} columnGap={2} paddingLeft={1}>
          <Box marginX={-1}>{name}</Box>
        </Flow>
        <Flow phrases={[...effectOf(door), [price, 'bad']]} paddingLeft={1} />
        <Flow
          phrases={[[`Next: ${behind.title}.`, 'accent'], ...wordsOf(behind.text, 'faint')]}
          paddingLeft={1}
        />
      </Box>
    </ChoiceButton>
  );
}

function Behind({
  title,
  text,
  later,
  picture,
  width,
  size,
}: DoorView['behind'] & { width: number; size: number }): ReactNode {
  return (
    <Box
      width={width}
      flexShrink={0}
      paddingLeft={1}
      columnGap={1}
      {...LEFT_EDGE}
      borderStyle="single"
      {...useBorderColor('rule')}
    >
      <Box flexDirection="column" flexGrow={1} flexBasis={0} paddingY={size > 7 ? 1 : 0}>
        <Text tone="accent" bold>{`Next: ${title}`}</Text>
        <Paragraph tone="faint">{[text, later].filter(Boolean).join(' ')}</Paragraph>
      </Box>
      {picture && <Portrait id={picture} size={size} />}
    </Box>
  );
}

const LEFT_EDGE = { borderTop: false, borderRight: false, borderBottom: false };

type Phrase = readonly [text: string | undefined, tone: Color];

function wordsOf(text: string, tone: Color): Phrase[] {
  return (text.match(WORDS) ?? []).map((word) => [word, tone]);
}

/** The old amounts of a raise are faint, and the new ones stand out. */
function effectOf({ effect }: DoorView): Phrase[] {
  const isOld = (word = ''): boolean => word.startsWith('(was ');
  return wordsOf(effect, 'plain').map(([word], index, all) => [
    word,
    isOld(word) ? 'faint' : isOld(all[index + 1]?.[0]) ? 'good' : 'plain',
  ]);
}

interface FlowProps extends BoxProps {
  readonly phrases: readonly Phrase[];
  readonly children?: ReactNode;
}

/** Text in several colours, whose lines break between its phrases. */
function Flow({ phrases, children, ...box }: FlowProps): ReactNode {
  return (
    <Box flexWrap="wrap" columnGap={1} {...box}>
      {children}
      {phrases.map(
        ([text, tone], index) =>
          text && (
            <Text key={index} tone={tone}>
              {text}
            </Text>
          ),
      )}
    </Box>
  );
}

// The parts of the sidebar that give way when room is short.

import { Box } from 'ink';
import type { Position, Zombie } from '../../engine/position.ts';
import type { BoardPresentation } from '../../flow/frontend.ts';
import { isAlive } from '../../flow/queries.ts';
import { accountLines, hidesParts } from '../../flow/text/account.ts';
import { phaseText } from '../../flow/text/board.ts';
import type { DescribedForecast } from '../../flow/text/forecast.ts';
import { Paragraph } from '../components/Paragraph.tsx';
import { type Entry, totalHeight } from '../components/ScrollList.tsx';
import { Text } from '../components/Text.tsx';
import type { Area } from '../geometry.ts';
import { heightOf } from '../measure.ts';
import { intentText } from './fighters.ts';
import { namesThatFit, paragraph, type Section } from './fit-sections.tsx';

/** The rule that a boss is under, or what the board asks for. */
export function goalSection({ lesson }: BoardPresentation, position: Position): Section {
  const boss = bossIn(position);
  if (!boss)
    return {
      title: 'Goal',
      entries: ({ width }) => (lesson ? [paragraph(lesson, width, 'plain')] : []),
    };
  const { phase, until } = phaseText(boss);
  return {
    title: phase,
    note: until,
    // A rule that does not fit is cut short, since its start is better than nothing.
    entries: ({ width, height }) => [paragraph(boss.intent?.rule ?? '', width, 'boss', height)],
  };
}

/** The rows that a boss's rule takes, with its heading. It is 0 without a boss. */
export function heightOfRule(position: Position, width: number): number {
  const rule = bossIn(position)?.intent?.rule;
  return rule ? 1 + heightOf(rule, width) : 0;
}

function bossIn({ zombies }: Position): Zombie | undefined {
  return zombies.find((zombie) => zombie.kind.isBoss && zombie.intent);
}

export function accountSection(forecast: DescribedForecast | undefined): Section {
  return {
    title: 'This move',
    note: forecast?.isLucky ? 'at worst' : undefined,
    noteIn: ({ height }) =>
      forecast && !forecast.isLucky && hidesParts(forecast.account(), height)
        ? 'type "plan"'
        : undefined,
    entries: ({ height }) =>
      (forecast ? accountLines(forecast.account(), height) : []).map(
        ({ label, amount, tone, isPart }, index) => ({
          height: 1,
          node: (
            <Box key={index} justifyContent="space-between" columnGap={1}>
              <Text tone={isPart ? 'faint' : tone} bold={!isPart}>
                {isPart ? ` ${label}` : label}
              </Text>
              <Box flexShrink={0}>
                <Text tone={tone} bold={!isPart}>
                  {amount}
                </Text>
              </Box>
            </Box>
          ),
        }),
      ),
  };
}

/** It only names them, and says where they are explained. */
export function modifiersSection({ modifiers = [] }: BoardPresentation): Section {
  return {
    title: 'Modifiers',
    note: '"help rules"',
    entries: (room) => namesThatFit(modifiers, room, 'accent'),
  };
}

/** What each zombie will do: in whole sentences if they all fit, and else beside its digit. */
export function intentsSection({ zombies, rules }: Position): Section {
  const announcing = zombies.filter((zombie) => isAlive(zombie) && zombie.intent);
  const briefOf = (zombie: Zombie, width: number): Entry => ({
    height: heightOf(intentText(zombie), width - 3),
    node: (
      <Box key={zombie.digit}>
        <Box width={3} flexShrink={0}>
          <Text tone="special" isChip>{`${zombie.digit}`}</Text>
          <Text tone="faint">:</Text>
        </Box>
        <Paragraph tone="faint">{intentText(zombie)}</Paragraph>
      </Box>
    ),
  });
  const entries = ({ width, height }: Area): Entry[] => {
    const sentences = announcing.map((zombie) => paragraph(intentSentence(zombie), width, 'faint'));
    return rules.zombiesAct && totalHeight(sentences) <= height
      ? sentences
      : announcing.map((zombie) => briefOf(zombie, width));
  };
  // In a puzzle of one move they never act, and the words only say how each can be hurt.
  return { title: rules.zombiesAct ? 'After your move' : 'Zombies', entries };
}

/** It names the mark at the end of the zombie's path, and so is that mark's key. */
function intentSentence(zombie: Zombie): string {
  const { kind, digit, intent, isFrozen } = zombie;
  const walk = intent?.path.length ? `steps to (${digit}),` : 'stays,';
  return `${kind.name} ${digit} ${isFrozen ? 'is' : walk} ${intentText(zombie)}.`;
}

export function guideSection(
  { traits = [], upgrades = [] }: BoardPresentation,
  { zombies }: Position,
): Section {
  const definitions = [...new Set(zombies.map(({ kind }) => kind)), ...traits, ...upgrades];
  const entries = ({ width }: Area): Entry[] =>
    definitions.map(({ name, description }, index) => ({
      height: 1 + heightOf(description, width),
      node: (
        <Box key={index} flexDirection="column">
          <Text bold>{name}</Text>
          <Paragraph tone="faint">{description}</Paragraph>
        </Box>
      ),
    }));
  return { title: 'Guide', entries };
}

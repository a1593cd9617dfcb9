// The parts of the sidebar that give way when room is short.

import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Position, Zombie } from '../../engine/position.ts';
import type { BoardPresentation } from '../../flow/frontend.ts';
import { isAlive } from '../../flow/queries.ts';
import { accountLines, hidesParts } from '../../flow/text/account.ts';
import { phaseText } from '../../flow/text/board.ts';
import type { DescribedForecast } from '../../flow/text/forecast.ts';
import { Heading } from '../components/Heading.tsx';
import { Paragraph } from '../components/Paragraph.tsx';
import { type Entry, totalHeight } from '../components/ScrollList.tsx';
import { Text } from '../components/Text.tsx';
import type { Area } from '../geometry.ts';
import { heightOf } from '../measure.ts';
import type { Color } from '../theme/palette.ts';
import { intentText } from './fighters.ts';

/** Entries under a title, made for the room that is left. Each is shown whole or not at all. */
export interface Section {
  readonly title: string;
  readonly note?: string;
  /** Takes the note's place if it gives one, as when the room cuts the entries short. */
  noteIn?(room: Area): string | undefined;
  entries(room: Area): readonly Entry[];
}

/** The entries that fit, with `spacing` blank rows and a heading before each section that has any. */
export function fitSections(
  sections: readonly Section[],
  { width, height }: Area,
  spacing: number,
): ReactNode[] {
  let left = height;
  return sections.flatMap(({ title, note, noteIn, entries }) => {
    const area = { width, height: left - spacing - 1 };
    let room = area.height;
    const nodes: ReactNode[] = [];
    for (const entry of room > 0 ? entries(area) : []) {
      if (entry.height > room) continue;
      room -= entry.height;
      nodes.push(entry.node);
    }
    if (nodes.length === 0) return [];
    left = room;
    return (
      <Box key={title} flexDirection="column" flexShrink={0} marginTop={spacing}>
        <Heading title={title} note={noteIn?.(area) ?? note} />
        {nodes}
      </Box>
    );
  });
}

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
    // The start of the rule is better than none of it.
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

/** What each zombie will do: in whole sentences if they all fit, and else beside its digit. */
export function intentsSection(zombies: readonly Zombie[]): Section {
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
    return totalHeight(sentences) <= height
      ? sentences
      : announcing.map((zombie) => briefOf(zombie, width));
  };
  return { title: 'After your move', entries };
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

export function paragraph(text: string, width: number, tone: Color, mostRows = Infinity): Entry {
  const height = Math.min(heightOf(text, width), mostRows);
  return {
    height,
    node: (
      <Box key={text} height={height} overflowY="hidden">
        <Paragraph tone={tone}>{text}</Paragraph>
      </Box>
    ),
  };
}

// The parts of the sidebar that give way when room is short.

import { Box } from 'ink';
import type { Position } from '../../engine/position.ts';
import type { BoardPresentation } from '../../flow/frontend.ts';
import { accountOf, condensed } from '../../flow/text/account.ts';
import { phaseText } from '../../flow/text/board.ts';
import type { DescribedForecast } from '../../flow/text/forecast.ts';
import { Heading } from '../components/Heading.tsx';
import { Paragraph } from '../components/Paragraph.tsx';
import { type Entry, totalHeight } from '../components/ScrollList.tsx';
import { Text } from '../components/Text.tsx';
import type { Area } from '../geometry.ts';
import { heightOf } from '../measure.ts';
import type { Color } from '../theme/palette.ts';

/** Entries under a title. Each entry is shown whole or not at all. */
export interface Section {
  readonly title: string;
  readonly entries: readonly Entry[];
}

/** The entries that fit, with a heading and `spacing` blank rows before each section that has any. */
export function fitSections(
  sections: readonly Section[],
  height: number,
  spacing: number,
): Entry[] {
  const fitted: Entry[] = [];
  for (const { title, entries } of sections) {
    const heading = <Heading key={`heading ${title}`} title={title} marginTop={spacing} />;
    const shown: Entry[] = [{ height: 1 + spacing, node: heading }];
    for (const entry of entries)
      if (totalHeight([...fitted, ...shown, entry]) <= height) shown.push(entry);
    if (shown.length > 1) fitted.push(...shown);
  }
  return fitted;
}

export function rulesInForce(
  { lesson, upgrades = [] }: BoardPresentation,
  { zombies }: Position,
  width: number,
): Section[] {
  const boss = zombies.find(({ kind }) => kind.isBoss);
  const names = upgrades.map(({ name }) => name).join(', ');
  return [
    { title: 'Goal', entries: paragraph(lesson, width, 'plain') },
    {
      title: boss?.kind.name ?? '',
      entries: paragraph(boss && (phaseText(boss) ?? 'Defeated.'), width, 'accent'),
    },
    { title: 'Upgrades', entries: paragraph(names, width, 'faint') },
  ];
}

/** The same without headings. Upgrades that still do not fit are counted. */
export function tightRules(
  { lesson, upgrades = [] }: BoardPresentation,
  { zombies }: Position,
  { width, height }: Area,
): Entry[] {
  const boss = zombies.find(({ kind }) => kind.isBoss);
  const rule = paragraph((boss && phaseText(boss)) ?? lesson, width, 'accent');
  for (let shown = upgrades.length; shown > 0; shown--) {
    const more = shown < upgrades.length ? [`${upgrades.length - shown} more`] : [];
    const names = [...upgrades.slice(0, shown).map(({ name }) => name), ...more];
    const entries = [...rule, ...paragraph(names.join(', '), width, 'faint')];
    if (totalHeight(entries) <= height) return entries;
  }
  return totalHeight(rule) <= height ? rule : [];
}

/** Where the planned move's attack and damage come from. */
export function accountSection(forecast: DescribedForecast, { width, height }: Area): Section {
  const whole = accountOf(forecast);
  const lines = whole.length <= height ? whole : condensed(accountOf(forecast, false), height);
  const entries = lines.map(({ label, amount, tone }, index) => ({
    height: heightOf(label, width - amount.length - 1),
    node: (
      <Box key={`account ${index}`} flexShrink={0} alignItems="flex-end" columnGap={1}>
        <Box width={width - amount.length - 1}>
          <Paragraph>{label}</Paragraph>
        </Box>
        <Text tone={tone} bold>
          {amount}
        </Text>
      </Box>
    ),
  }));
  return { title: 'This move', entries };
}

export function guideSection(
  { traits = [], upgrades = [] }: BoardPresentation,
  { zombies }: Position,
  width: number,
): Section {
  const definitions = [...new Set(zombies.map(({ kind }) => kind)), ...traits, ...upgrades];
  const entries = definitions.map(({ name, description }, index) => ({
    height: 1 + heightOf(description, width),
    node: (
      <Box key={`guide ${index}`} flexDirection="column" flexShrink={0}>
        <Text bold>{name}</Text>
        <Paragraph tone="faint">{description}</Paragraph>
      </Box>
    ),
  }));
  return { title: 'Guide', entries };
}

function paragraph(text: string | undefined, width: number, tone: Color): Entry[] {
  if (!text) return [];
  return [
    {
      height: heightOf(text, width),
      node: (
        <Paragraph key={text} tone={tone}>
          {text}
        </Paragraph>
      ),
    },
  ];
}

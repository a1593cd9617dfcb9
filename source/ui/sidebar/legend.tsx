import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { BoardObject } from '../../engine/definitions.ts';
import { mergeByName } from '../../flow/text/pages.ts';
import { DANGER_SHADES } from '../art/grounds.ts';
import { letterColorOf } from '../art/index.ts';
import { Paragraph } from '../components/Paragraph.tsx';
import { Portrait } from '../components/Picture.tsx';
import type { Entry } from '../components/ScrollList.tsx';
import { Text } from '../components/Text.tsx';
import { chunked } from '../geometry.ts';
import { DANGER_STEPS } from '../marks.ts';
import { heightOf } from '../measure.ts';
import { useTheme } from '../theme/theme.ts';
import type { Section } from './sections.tsx';

/** The least room for a picture and its words. */
const ENTRY_WIDTH = 22;
const PICTURE = { size: 5, width: 6, height: 3 };

/** Each object's picture with its letter, and what danger looks like. */
export function legendSection(
  legend: readonly BoardObject[],
  showsThreats: boolean,
  hasPixels: boolean,
  width: number,
): Section {
  const objects = mergeByName(legend);
  const danger = showsThreats ? [{ height: 1, node: <DangerScale key="danger" /> }] : [];
  const entries = hasPixels
    ? pictureRows(objects, width)
    : objects.map((object) => letterRow(object, width));
  return { title: 'Legend', entries: [...danger, ...entries] };
}

function pictureRows(objects: readonly BoardObject[], width: number): Entry[] {
  const across = Math.max(1, Math.floor(width / ENTRY_WIDTH));
  const textWidth = Math.floor(width / across) - PICTURE.width;
  return chunked(objects, across).map((row) => ({
    height: Math.max(PICTURE.height, ...row.map(({ summary }) => 1 + heightOf(summary, textWidth))),
    node: (
      <Box key={row[0]?.id} flexShrink={0}>
        {row.map((object) => (
          <Box key={object.id} columnGap={1}>
            <Portrait id={object.id} size={PICTURE.size} />
            <Box flexDirection="column" width={textWidth}>
              <Name object={object} />
              <Paragraph tone="faint">{object.summary}</Paragraph>
            </Box>
          </Box>
        ))}
      </Box>
    ),
  }));
}

function letterRow(object: BoardObject, width: number): Entry {
  const { id, glyph, name, summary } = object;
  const isOneRow = `${glyph} ${name} ${summary}`.length <= width;
  const node = (
    <Box
      key={id}
      flexShrink={0}
      flexDirection={isOneRow ? 'row' : 'column'}
      justifyContent="space-between"
    >
      <Name object={object} />
      <Text tone="faint">{isOneRow ? summary : `  ${summary}`}</Text>
    </Box>
  );
  return { height: isOneRow ? 1 : 2, node };
}

function Name({ object: { id, glyph, name } }: { object: BoardObject }): ReactNode {
  return (
    <Text bold>
      <Text tone={letterColorOf(id)}>{glyph}</Text>
      {` ${name}`}
    </Text>
  );
}

function DangerScale(): ReactNode {
  const { hasPixels } = useTheme();
  const [medium, heavy] = DANGER_STEPS;
  return (
    <Box flexShrink={0} columnGap={1}>
      <Text tone="faint">Hurts</Text>
      {[`1-${medium - 1}`, `${medium}-${heavy - 1}`, `${heavy}+`].map((range, level) => {
        const [background, mark] = DANGER_SHADES[level] ?? [];
        return hasPixels ? (
          <Text key={range} background={background}>
            <Text tone={mark}>▄</Text>
            {range}
          </Text>
        ) : (
          <Text key={range} tone={level === 0 ? 'faint' : 'bad'} bold={level === 2}>
            {range}
          </Text>
        );
      })}
    </Box>
  );
}

import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Checklist } from '../../flow/frontend.ts';
import { Heading } from '../components/Heading.tsx';
import { Paragraph } from '../components/Paragraph.tsx';
import { Portrait } from '../components/Picture.tsx';
import { Text } from '../components/Text.tsx';

/** From this width on, the lists with pictures get a column of their own. */
const TWO_COLUMNS = 150;
const GUTTER = 3;
/** A star, the longest name, and the spaces around it. */
const NAME_WIDTH = 17;

interface Props {
  readonly lists: readonly Checklist[];
  readonly width: number;
  readonly pictures: number;
}

/** Lists of things to do, each with a star that is filled once it has been done. */
export function Checklists({ lists, width, pictures }: Props): ReactNode {
  if (width < TWO_COLUMNS)
    return <Column lists={lists} width={width} pictures={Math.min(pictures, 5)} />;
  const left = Math.floor((width - GUTTER - pictures) / 2);
  const [plain, pictured] = [false, true].map((wanted) =>
    lists.filter(({ picture }) => Boolean(picture) === wanted),
  );
  return (
    <Box columnGap={GUTTER}>
      <Column lists={plain ?? []} width={left} pictures={0} />
      <Column lists={pictured ?? []} width={width - GUTTER - left} pictures={pictures} />
    </Box>
  );
}

function Column({ lists, width, pictures }: Props): ReactNode {
  return (
    <Box flexDirection="column" width={width} rowGap={1}>
      {lists.map((list) => (
        <List key={list.title} list={list} width={width} pictures={list.picture ? pictures : 0} />
      ))}
    </Box>
  );
}

function List({ list, width, pictures }: Omit<Props, 'lists'> & { list: Checklist }): ReactNode {
  const { title, note, picture = '', isLocked, items } = list;
  const rest = pictures > 0 ? width - pictures - 1 : width;
  return (
    <Box columnGap={1} alignItems="flex-start">
      <Portrait id={picture} size={pictures} tint={isLocked ? 'rule' : undefined} />
      <Box flexDirection="column" width={rest}>
        <Heading title={title} note={note} width={rest} />
        {items.map(({ name, text, doneOn }) => (
          <Box key={name}>
            <Box minWidth={NAME_WIDTH} flexShrink={0}>
              <Text tone={doneOn ? 'good' : isLocked ? 'faint' : 'accent'} bold={Boolean(doneOn)}>
                {`${doneOn ? '★' : '☆'} ${name}`}
              </Text>
            </Box>
            <Paragraph tone={doneOn || isLocked ? 'faint' : 'plain'}>{text}</Paragraph>
          </Box>
        ))}
      </Box>
    </Box>
  );
}

import { Box, type BoxProps } from 'ink';
import { Fragment, type ReactNode } from 'react';
import type { MapPlanet } from '../../flow/frontend.ts';
import { plural } from '../../flow/text/phrases.ts';
import { groundOf } from '../art/grounds.ts';
import { Portrait } from '../components/Picture.tsx';
import { Text } from '../components/Text.tsx';
import { clamp } from '../geometry.ts';
import { useTheme } from '../theme/theme.ts';

interface Props {
  readonly planets: readonly MapPlanet[];
  readonly width: number;
  readonly pictures: number;
}

/** A run from planet to planet: the battles won, the next one, and each boss at its planet's end. */
export function RunMap({ planets, width, pictures }: Props): ReactNode {
  const each = Math.floor(width / planets.length);
  const room = each - (pictures ? pictures + 2 : 0);
  return (
    <Box>
      {planets.map(({ id, name, battles, boss }, index) => (
        <Box key={index} width={each} columnGap={1}>
          <Box flexDirection="column">
            <Text tone={groundOf(id).highlight} bold>
              {name}
            </Text>
            <Path
              battles={battles}
              link={clamp(Math.floor((room - 7) / (battles.length - 1)) - 1, 1, 6)}
            />
          </Box>
          {boss && (
            <Portrait id={boss} size={pictures} tint={battles.every(isWon) ? 'rule' : undefined} />
          )}
        </Box>
      ))}
    </Box>
  );
}

const LEGEND = '• won   ★ elite won   A next battle   o later battle   B boss';

export function MapLegend(): ReactNode {
  return <Text tone="faint">{LEGEND}</Text>;
}

/** Where there is no room for the map: where the doors lead and how far the boss is, as a band of words. */
export function MapLine({ planets, ...box }: Pick<Props, 'planets'> & BoxProps): ReactNode {
  const band = useTheme().backgroundOf('panel');
  const planet = planets.find(({ battles }) => !battles.every(isWon));
  if (!planet) return null;
  const { id, name, battles } = planet;
  const beforeBoss = battles.length - 1 - battles.indexOf('next');
  const battle = beforeBoss > 0 ? 'a battle on' : 'the boss of';
  return (
    <Box
      flexWrap="wrap"
      justifyContent="space-between"
      columnGap={2}
      backgroundColor={band}
      {...box}
    >
      <Text bold>
        {`Pick a door: an upgrade, then ${battle} `}
        <Text tone={groundOf(id).highlight}>{name}</Text>
      </Text>
      {beforeBoss > 0 && <Text tone="faint">{`Boss after ${plural(beforeBoss, 'battle')}`}</Text>}
    </Box>
  );
}

/** `link` is the length of the line between two battles. */
function Path({ battles, link }: Pick<MapPlanet, 'battles'> & { link: number }): ReactNode {
  return (
    <Text>
      {battles.map((state, index) => {
        const isLast = index === battles.length - 1;
        return (
          <Fragment key={index}>
            {isWon(state) && <Text tone="accent">{state === 'elite' ? '★' : '•'}</Text>}
            {state === 'next' && (
              <Text tone="good" isChip>
                {' A '}
              </Text>
            )}
            {state === 'ahead' && <Text tone="faint">{isLast ? 'B' : 'o'}</Text>}
            {!isLast && <Text tone={isWon(state) ? 'accent' : 'rule'}>{'─'.repeat(link)}</Text>}
          </Fragment>
        );
      })}
    </Text>
  );
}

function isWon(state: MapPlanet['battles'][number]): boolean {
  return state === 'won' || state === 'elite';
}

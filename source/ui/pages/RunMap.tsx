import { Box, type BoxProps } from 'ink';
import { Fragment, type ReactNode } from 'react';
import type { MapPlanet } from '../../flow/frontend.ts';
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

const LEGEND = '• won  ★ elite  A next  B boss';

export function MapLegend(): ReactNode {
  return <Text tone="faint">{LEGEND}</Text>;
}

/** The map and its legend, as a band of one line if they fit. */
export function MapLine({ planets, width, ...box }: Omit<Props, 'pictures'> & BoxProps): ReactNode {
  const band = useTheme().backgroundOf('panel');
  const named = planets.map((planet) => ({ ...planet, name: planet.name.replace(' or ', '/') }));
  const marks = named.reduce((sum, { name, battles }) => sum + name.length + battles.length + 3, 2);
  const links = planets.reduce((sum, { battles }) => sum + battles.length - 1, 0);
  const link = clamp(Math.floor((width - marks - LEGEND.length) / links), 0, 3);
  return (
    <Box
      flexWrap="wrap"
      justifyContent="space-between"
      columnGap={2}
      backgroundColor={band}
      {...box}
    >
      <Box columnGap={2}>
        {named.map(({ id, name, battles }) => (
          <Text key={name}>
            <Text tone={groundOf(id).highlight} bold>{`${name} `}</Text>
            <Path battles={battles} link={link} />
          </Text>
        ))}
      </Box>
      <MapLegend />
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
                {link > 0 ? ' A ' : 'A'}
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

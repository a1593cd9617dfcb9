import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Position } from '../../engine/position.ts';
import { hasEnergyLimit, outcomeOf, switchesLeft } from '../../flow/queries.ts';
import { Button } from '../components/Button.tsx';
import { Text } from '../components/Text.tsx';
import { shortNumber } from '../marks.ts';
import { FIGURES_HEADING, Fighter, type FighterProps, heightOfFighter } from './Fighter.tsx';
import type { Actor } from './fighters.ts';

/** With more energy than this, it is only a number. */
const MOST_PIPS = 8;

interface Props {
  /** The Alien, and then each zombie. */
  readonly fighters: readonly FighterProps[];
  readonly position: Position;
  readonly actor: Actor;
  /** The line that stands under the Alien's. */
  readonly powerLine: ReactNode;
  readonly hasHeading: boolean;
  onInspect(digit: number): void;
}

export function heightOfFighters(fighters: readonly FighterProps[], position: Position): number {
  return fighters.reduce(
    (sum, each) => sum + heightOfFighter(each),
    hasEnergyLimit(position) ? 2 : 1,
  );
}

export function FighterList(props: Props): ReactNode {
  const { fighters, position, actor, powerLine, hasHeading, onInspect } = props;
  const [alien, ...zombies] = fighters as [FighterProps, ...FighterProps[]];
  const turn = actor === 'alien' ? 'Your turn' : 'Their turn';
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Box justifyContent="space-between" display={hasHeading ? 'flex' : 'none'}>
        <Text bold>{actor && !outcomeOf(position) ? turn : ' '}</Text>
        <Text tone="faint">{position.rules.zombiesAct ? `life${FIGURES_HEADING}` : 'life'}</Text>
      </Box>
      <Fighter {...alien} />
      {hasEnergyLimit(position) && <Energy position={position} />}
      {powerLine}
      {zombies.map((zombie) => (
        <Button
          key={zombie.mark}
          onClick={zombie.life ? () => onInspect(Number(zombie.mark)) : undefined}
        >
          <Fighter {...zombie} />
        </Button>
      ))}
    </Box>
  );
}

function Energy({ position }: Pick<Props, 'position'>): ReactNode {
  const { energy, shield } = position.alien;
  const left = switchesLeft(position);
  const hasPips = shield === 0 && energy <= MOST_PIPS;
  return (
    <Text>
      <Text tone="faint">{'  energy '}</Text>
      <Text
        tone="energy"
        bold
      >{`${shortNumber(left)}${hasPips ? ` ${'•'.repeat(left)}` : ''}`}</Text>
      {hasPips && <Text tone="faint">{'·'.repeat(energy - left)}</Text>}
      {shield > 0 && <Text tone="good">{` shield ${shield}`}</Text>}
    </Text>
  );
}

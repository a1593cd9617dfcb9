import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Cell } from '../../engine/grid.ts';
import type { Position } from '../../engine/position.ts';
import type { BoardPresentation } from '../../flow/frontend.ts';
import { hasEnergyLimit, isAlive, outcomeOf, switchesLeft } from '../../flow/queries.ts';
import type { DescribedForecast } from '../../flow/text/forecast.ts';
import { Button } from '../components/Button.tsx';
import { Text } from '../components/Text.tsx';
import { shortNumber } from '../marks.ts';
import { Fighter } from './Fighter.tsx';
import { type Actor, type FighterStyle, intentText } from './fighters.ts';

/** With more energy than this, it is only a number. */
const MOST_PIPS = 8;

interface Props {
  readonly position: Position;
  readonly alien: BoardPresentation['alien'];
  readonly forecast: DescribedForecast | undefined;
  readonly actor: Actor;
  readonly style: FighterStyle;
  readonly width: number;
  onInspect(cell: Cell): void;
}

export function FighterList({
  position,
  alien,
  forecast,
  actor,
  style,
  width,
  onInspect,
}: Props): ReactNode {
  const headings = position.rules.zombiesAct
    ? ['life', 'atk', width >= 30 ? 'range' : 'rng']
    : ['life'];
  const figuresOf = (...figures: string[]): string =>
    headings
      .map((heading, index) => ` ${(figures[index] ?? '').padStart(index && heading.length)}`)
      .join('');
  const turn = actor === 'alien' ? 'Your turn' : 'Their turn';
  const { life, startLife, attack } = position.alien;
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Box justifyContent="space-between">
        <Text bold>{actor && !outcomeOf(position) ? turn : ' '}</Text>
        <Text tone="faint">{headings.join(' ')}</Text>
      </Box>
      <Fighter
        {...{ ...alien, life, startLife, style, width }}
        mark="A"
        tone="good"
        loss={forecast?.wounds.max ?? 0}
        figures={figuresOf(shortNumber(life), shortNumber(attack))}
        note={hasEnergyLimit(position) && <Energy position={position} />}
      />
      {typeof style === 'string' && hasEnergyLimit(position) && (
        <Box paddingLeft={2}>
          <Energy position={position} />
        </Box>
      )}
      {position.zombies.map((zombie) => {
        const { digit, kind, cell, life, startLife, attack, range } = zombie;
        return (
          <Button key={digit} onClick={isAlive(zombie) ? () => onInspect(cell) : undefined}>
            <Fighter
              {...{ life, startLife, style, width }}
              id={kind.id}
              name={kind.name}
              mark={String(digit)}
              tone="special"
              isActing={actor === digit}
              loss={forecast?.zombieDamage.find((each) => each.digit === digit)?.damage.max ?? 0}
              figures={figuresOf(
                isAlive(zombie) ? shortNumber(life) : 'KO',
                shortNumber(attack),
                shortNumber(range),
              )}
              note={intentText(zombie)}
            />
          </Button>
        );
      })}
    </Box>
  );
}

function Energy({ position }: Pick<Props, 'position'>): ReactNode {
  const { energy, shield } = position.alien;
  const left = switchesLeft(position);
  const hasPips = shield === 0 && energy <= MOST_PIPS;
  return (
    <Text>
      <Text tone="faint">{'energy '}</Text>
      <Text
        tone="energy"
        bold
      >{`${shortNumber(left)}${hasPips ? ` ${'•'.repeat(left)}` : ''}`}</Text>
      {hasPips && <Text tone="faint">{'·'.repeat(energy - left)}</Text>}
      {shield > 0 && <Text tone="good">{` shield ${shield}`}</Text>}
    </Text>
  );
}

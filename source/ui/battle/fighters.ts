import type { GameEvent } from '../../engine/events.ts';
import { directionTo } from '../../engine/grid.ts';
import type { Position, Zombie } from '../../engine/position.ts';
import { isAlive, switchesLeft } from '../../flow/sight.ts';
import { isPeaceful } from '../../flow/words/outlook.ts';
import { POINTERS } from '../board/pieces.ts';
import type { Area } from '../geometry.ts';
import { clickable, gap, type Line, type Style, span, spread } from '../line.ts';

/** Whose turn it is: a zombie's digit, or the Alien's. */
export type Actor = number | 'alien' | undefined;

export function actorOf(event: GameEvent | undefined): Actor {
  if (event?.type === 'wound') return typeof event.by === 'number' ? event.by : undefined;
  if (event?.type === 'refill') return undefined;
  const isZombies = event && ['shamble', 'stay', 'miss'].includes(event.type);
  return isZombies && 'digit' in event ? event.digit : 'alien';
}

/** The sidebar's table. Intents get lines of their own where the area has room for them. */
export function fighterLines(
  position: Position,
  actor: Actor,
  area: Area,
  inspect: (zombie: Zombie) => void,
): Line[] {
  const { alien, zombies } = position;
  const isRationed = Number.isFinite(alien.energy);
  // In the campaign, each intent says how far it reaches, and the names need the room.
  const columns = isPeaceful(position)
    ? ['life']
    : ['life', 'atk', ...(isRationed ? [] : ['range'])];
  const barWidth = area.width >= 42 ? 12 : 5;
  const figures = (values: readonly (string | number)[], style: Style): Line => [
    ...columns.map((name, index) =>
      span(short(values[index] ?? '').padStart(name.length + 1), style),
    ),
    gap(1),
  ];
  const row = (name: string, isActing: boolean, style: Style, right: Line): Line =>
    spread([span(isActing ? '>' : ' ', 'amber bold'), span(name, style)], right, area.width);

  const top = [
    row('', false, 'plain', figures(columns, 'faint')),
    row('Alien', actor === 'alien', 'green bold', [
      ...bar(alien, barWidth, 'green'),
      ...figures([alien.life, alien.attack], alien.attack > 0 ? 'cyan bold' : 'plain'),
    ]),
    ...(isRationed ? [suppliesLine(position)] : []),
  ];
  const showsIntents = top.length + zombies.length + zombies.filter(isAlive).length <= area.height;
  const rows = zombies.flatMap((zombie) => {
    const { digit, kind, life, attack, range } = zombie;
    const name = `${kind.name} ${digit}`;
    if (!isAlive(zombie)) {
      return [
        row(name, false, 'faint', [
          span('KO'.padEnd(barWidth), 'faint'),
          ...figures([life, attack, range], 'faint'),
        ]),
      ];
    }
    const line = row(name, actor === digit, 'red bold', [
      ...bar(zombie, barWidth, 'red'),
      ...figures([life, attack, range], 'plain'),
    ]);
    return [clickable(line, () => inspect(zombie)), ...(showsIntents ? intentLines(zombie) : [])];
  });
  return [...top, ...rows];
}

function suppliesLine(position: Position): Line {
  const { shield, energy } = position.alien;
  const left = switchesLeft(position);
  const pips =
    energy > 8
      ? []
      : [span('•'.repeat(left), 'blue bold'), span('·'.repeat(energy - left), 'faint')];
  return [
    span('  energy ', 'faint'),
    span(`${left} `, 'blue bold'),
    ...pips,
    ...(shield > 0 ? [span(`  shield ${shield}`, 'green')] : []),
  ];
}

function intentLines({ intent, cell, isStunned }: Zombie): Line[] {
  if (!intent) return [];
  const steps = intent.path
    .map((to, index) => POINTERS[directionTo(intent.path[index - 1] ?? cell, to)])
    .join('');
  return [
    [span(`  ${isStunned ? 'frozen' : `${steps && `go ${steps}, `}${intent.says}`}`, 'faint')],
  ];
}

function bar(
  { life, fullLife }: { life: number; fullLife: number },
  width: number,
  style: Style,
): Line {
  const full = Math.min(width, Math.ceil((life / fullLife) * width));
  return [span('▆'.repeat(full), style), span('▁'.repeat(width - full), 'faint')];
}

/** Typed boards may hold numbers that are too wide for a column. */
function short(value: string | number): string {
  if (typeof value === 'string' || value < 10_000) return String(value);
  return value < 1e6 ? `${Math.floor(value / 1e3)}k` : `${Math.floor(value / 1e6)}M`;
}

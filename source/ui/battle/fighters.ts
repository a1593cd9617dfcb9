import type { GameEvent } from '../../engine/events.ts';
import { directionTo } from '../../engine/grid.ts';
import type { Position, Zombie } from '../../engine/position.ts';
import { ARROWS, hasEnergyLimit, hasIntents, isAlive, switchesLeft } from '../../flow/queries.ts';
import type { Area } from '../geometry.ts';
import { clickable, gap, type Line, type Style, span, spread } from '../line.ts';

/** Whose turn it is: a zombie's digit, or the Alien's. */
export type Actor = number | 'alien' | undefined;

export function actorOf(event: GameEvent | undefined): Actor {
  if (event?.type === 'wound') return typeof event.by === 'number' ? event.by : undefined;
  if (event?.type === 'refill') return undefined;
  const isZombies = event && ['walk', 'stay', 'miss'].includes(event.type);
  return isZombies && 'digit' in event ? event.digit : 'alien';
}

/** The table's height without and with its headings and intents, however many zombies fall. */
export function tableHeights(position: Position): { min: number; max: number } {
  const { length } = position.zombies;
  const min = (hasEnergyLimit(position) ? 2 : 1) + length;
  return { min, max: 1 + min + (hasIntents(position) ? length : 0) };
}

/** The sidebar's table. Where room is short, the headings go first and then the intents. */
export function fighterLines(
  position: Position,
  actor: Actor,
  area: Area,
  inspect: (zombie: Zombie) => void,
): Line[] {
  const { alien, zombies } = position;

  // In the campaign, each intent says how far it reaches, and the names need the room.
  const columns = !position.rules.zombiesAct
    ? ['life']
    : ['life', 'atk', ...(hasIntents(position) ? [] : ['range'])];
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
    row('Alien', actor === 'alien', 'green bold', [
      ...bar(alien, barWidth, 'green'),
      ...figures([alien.life, alien.attack], alien.attack > 0 ? 'cyan bold' : 'plain'),
    ]),
    ...(hasEnergyLimit(position) ? [suppliesLine(position)] : []),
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
  const lines = [...top, ...rows];
  const headings = row('', false, 'plain', figures(columns, 'faint'));
  return lines.length < area.height ? [headings, ...lines] : lines;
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

function intentLines({ intent, cell, isFrozen }: Zombie): Line[] {
  if (!intent) return [];
  const steps = intent.path
    .map((to, index) => ARROWS[directionTo(intent.path[index - 1] ?? cell, to)].glyph)
    .join('');
  return [
    [span(`  ${isFrozen ? 'frozen' : `${steps && `go ${steps}, `}${intent.text}`}`, 'faint')],
  ];
}

function bar(
  { life, startLife }: { life: number; startLife: number },
  width: number,
  style: Style,
): Line {
  const full = Math.min(width, Math.ceil((life / startLife) * width));
  return [span('▆'.repeat(full), style), span('▁'.repeat(width - full), 'faint')];
}

/** Typed boards may hold numbers that are too wide for a column. */
function short(value: string | number): string {
  if (typeof value === 'string' || value < 10_000) return String(value);
  return value < 1e6 ? `${Math.floor(value / 1e3)}k` : `${Math.floor(value / 1e6)}M`;
}

import { Box } from 'ink';
import { type ReactNode, useMemo } from 'react';
import type { Cell, Direction } from '../../engine/grid.ts';
import type { BoardScene } from '../../flow/frontend.ts';
import { atDeparture, outcomeOf, powerTargets, sizeOf } from '../../flow/queries.ts';
import { summarizeCell } from '../../flow/text/board.ts';
import { gistOf } from '../../flow/text/power.ts';
import { BoardPane } from '../board/BoardPane.tsx';
import type { BoardView } from '../board/describe.ts';
import { useCamera } from '../board/use-camera.ts';
import { Footer } from '../components/Footer.tsx';
import { Header } from '../components/Header.tsx';
import { LogPane, useLog } from '../components/LogPane.tsx';
import { Text } from '../components/Text.tsx';
import { type Point, vectorOf } from '../geometry.ts';
import { useStore } from '../input/input.ts';
import { bind } from '../input/keymap.ts';
import { PAN_KEYS } from '../input/keymaps/battle.ts';
import { isWheel, type MouseEvent, wheelStep } from '../input/mouse.ts';
import type { ScreenProps } from '../screen-state.ts';
import { Sidebar } from '../sidebar/Sidebar.tsx';
import { useTheme } from '../theme/theme.ts';
import { useLagging } from '../use-lagging.ts';
import { forecastsByWay, previewOf } from './aiming.ts';
import { Controls } from './controls.ts';
import { layOut } from './layout.ts';
import { MoveSummary } from './MoveSummary.tsx';
import { usePointer } from './pointer.ts';
import { ReplayProgress } from './ReplayProgress.tsx';
import { firstBattlePromptFor, promptFor } from './tutorial-prompts.ts';
import { useForecasts } from './use-forecasts.ts';
import { usePointedZombie } from './use-pointed-zombie.ts';

/** How many cells the view moves for a key or a notch of the wheel. */
const PAN_STEP = 3;
/** In events: about a hundred cells. */
const LONG_ROUTE = 300;
/** In cells. */
const LARGE_BOARD = 500;

export function BattleScreen({
  battle,
  view,
  screen,
}: ScreenProps & { battle: BoardScene }): ReactNode {
  const { step, question, isBusy } = view;
  const { hint, ground, alien, power, showsThreats, place, progress } = battle;
  const isCommanding = question?.expects === 'command';
  const isWatching = battle.activity === 'watching';
  const size = sizeOf(battle.position.board);
  const layout = layOut(screen, size, useTheme().look);
  const controls = new Controls(battle, view, useStore());
  const plan = controls.planView;
  const { aiming } = controls.power;
  const prompt =
    battle.isFirstBattle && isCommanding && !hint
      ? firstBattlePromptFor(aiming, plan, battle.position)
      : plan && battle.coaching && promptFor(battle.coaching, plan, battle.position);
  const log = useLog(view.log, layout.log, prompt);
  const pointer = usePointer(controls, battle.position);

  // A hint is shown as if it had been followed, and a power as if it were armed under the cursor.
  const preview = useMemo(() => aiming && previewOf(aiming), [aiming]);
  const targets = useMemo(
    () => (aiming?.isPicked === false ? powerTargets(aiming.position) : undefined),
    [aiming],
  );
  const planned = hint?.preview ?? preview ?? battle.position;
  const position = step?.position ?? planned;
  const isDeciding = !isWatching && !isBusy && !outcomeOf(position);
  const aimed = hint?.direction ?? plan?.forecast?.direction;
  const forecasts = useForecasts(isDeciding ? planned : undefined, aimed);
  const forecast = hint?.forecast ?? forecasts.find(({ direction }) => direction === aimed);
  const ways = useMemo(
    () =>
      aiming && aimed && planned.rules.power?.takesDirection
        ? forecastsByWay(aiming, aimed)
        : undefined,
    [aiming, aimed, planned],
  );
  const hovered = aiming ? undefined : pointer.hovered;
  const pointed = usePointedZombie(battle, aimed, hovered);
  const pointedAt = pointed.zombie?.digit;
  const latest = useMemo(
    () => ({
      position,
      ground,
      alien: alien.id,
      power: power?.id,
      targets,
      forecast,
      showsThreats,
      pointedAt,
    }),
    [position, ground, alien, power, targets, forecast, showsThreats, pointedAt],
  );
  const board = useLagging(latest, isSlowToDraw(latest));

  const hinted = hint?.switches[0]?.cell;
  const cursor = hint
    ? hint.direction
      ? undefined
      : hinted
    : (aiming?.cell ?? battle.lookedAt ?? plan?.places[plan.index]);
  const [camera, pan] = useCamera(
    size,
    layout.tile,
    layout.board,
    pointed.focus ?? cursor ?? hinted ?? position.alien.cell,
    step !== undefined,
  );
  const canPan = camera.rows < size.rows || camera.columns < size.columns;
  const panBy = ({ x, y }: Point): void => pan({ row: y * PAN_STEP, column: x * PAN_STEP });
  const panKeys = canPan
    ? [
        bind('pan', ({ name }) =>
          panBy(vectorOf(PAN_KEYS[name] ?? (name.replace('shift-', '') as Direction))),
        ),
      ]
    : [];
  const onMouse = (event: MouseEvent, cell: Cell | undefined, isInside: boolean): void => {
    if (isWheel(event) && isInside && canPan) panBy(wheelStep(event));
    else if (isWheel(event) && isInside) log.scrollBy(wheelStep(event).y);
    else if (!isWheel(event) && !isWatching) pointer.handle(event, cell);
  };

  const aside = (): ReactNode => {
    if (progress) return <ReplayProgress {...progress} />;
    if (!isCommanding) return undefined;
    if (controls.warned)
      return (
        <Text
          tone="bad"
          isChip
        >{` Going ${controls.warned} loses the game. Once more, if you mean it. `}</Text>
      );
    const asked = hovered ?? pointed.focus;
    if (asked) return <Text>{summarizeCell(atDeparture(position), asked)}</Text>;
    if (aiming && power && (ways || !forecast)) return <Text tone="energy">{gistOf(power)}</Text>;
    const onGo =
      forecast && !hint && !aiming && view.hasMouse
        ? () => controls.go(forecast.direction)
        : undefined;
    return forecast && <MoveSummary forecast={forecast} width={screen.width - 6} onGo={onGo} />;
  };
  const mode = isWatching
    ? 'REPLAY'
    : hint
      ? isCommanding && 'HINT'
      : aiming
        ? 'POWER'
        : plan && 'STEER';

  return (
    <>
      <Header
        width={screen.width}
        title={battle.title}
        place={place ? { name: place, ground } : undefined}
        status={battle.status}
        mode={mode || undefined}
      />
      <Box>
        <Box flexDirection="column" flexShrink={0}>
          <BoardPane view={board} cursor={cursor} camera={camera} onMouse={onMouse} />
          <LogPane log={log} />
        </Box>
        <Sidebar
          battle={battle}
          position={position}
          forecasts={forecasts}
          pointedAt={pointedAt}
          area={layout.sidebar}
          event={step?.event}
          forecast={board.forecast}
          onAim={(direction) => controls.aimOrGo(direction)}
          ways={ways}
          isAiming={aiming !== undefined}
          onPoint={(direction) => aiming && controls.power.arm({ cell: aiming.cell, direction })}
          onPower={isCommanding && !isWatching ? () => controls.power.toggle() : undefined}
          onInspect={(digit) => controls.lookAtZombie(digit)}
        />
      </Box>
      <Footer
        view={view}
        width={screen.width}
        bindings={[
          ...log.bindings,
          ...(isCommanding
            ? controls.bindings.toSpliced(-1, 0, ...(aiming ? [] : pointed.bindings), ...panKeys)
            : panKeys),
        ]}
        aside={aside()}
      />
    </>
  );
}

/** Whether a planned move fills a large board with its threats or its route. */
function isSlowToDraw({ position, forecast, showsThreats }: BoardView): boolean {
  const { rows, columns } = sizeOf(position.board);
  if (rows * columns < LARGE_BOARD || !forecast) return false;
  return showsThreats === true || forecast.isSketch || forecast.route.length > LONG_ROUTE;
}

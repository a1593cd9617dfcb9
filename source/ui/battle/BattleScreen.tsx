import { Box } from 'ink';
import { type ReactNode, useContext, useMemo } from 'react';
import type { Direction } from '../../engine/grid.ts';
import type { Zombie } from '../../engine/position.ts';
import type { BoardScene } from '../../flow/frontend.ts';
import { outcomeOf, sizeOf, zombieWithDigit } from '../../flow/queries.ts';
import { summarizeCell } from '../../flow/text/board.ts';
import type { DescribedForecast } from '../../flow/text/forecast.ts';
import { groundOf } from '../art/grounds.ts';
import { BoardPane } from '../board/BoardPane.tsx';
import { isSlowPlan } from '../board/picture.ts';
import { vectorOf } from '../board/route.ts';
import { useCamera } from '../board/use-camera.ts';
import { Footer } from '../components/Footer.tsx';
import { Header } from '../components/Header.tsx';
import { LogPane, useLog } from '../components/LogPane.tsx';
import type { Area, Point } from '../geometry.ts';
import { useStore } from '../input/input.ts';
import { bind } from '../input/keymap.ts';
import { isWheel, wheelStep } from '../input/mouse.ts';
import { firstFitting, type Line, span } from '../line.ts';
import { Sidebar } from '../sidebar/Sidebar.tsx';
import type { ScreenState } from '../store.ts';
import { ThemeContext } from '../theme/theme.ts';
import { useHandler } from '../use-handler.ts';
import { useLagging } from '../use-lagging.ts';
import { Controls } from './controls.ts';
import { layOut } from './layout.ts';
import { usePointer } from './pointer.ts';
import { progressLine } from './replay.ts';
import { useForecasts } from './use-forecasts.ts';

/** How many cells the view moves for a key or a notch of the wheel. */
const PAN_STEP = 3;

interface Props {
  readonly battle: BoardScene;
  readonly view: ScreenState;
  readonly screen: Area;
}

export function BattleScreen({ battle, view, screen }: Props): ReactNode {
  const store = useStore();
  const { hasPixels } = useContext(ThemeContext);
  const { moment, question, isBusy } = view;
  const { hint } = battle;
  const isCommanding = question?.expects === 'command';
  const size = sizeOf(battle.position.board);
  const layout = layOut(screen, size, hasPixels);
  const log = useLog(view.log, layout.log);
  const controls = new Controls(battle, view, store);
  const plan = controls.view;
  const pointer = usePointer(controls, battle.position);

  // A hint is shown as if it had been followed.
  const planned = hint?.preview ?? battle.position;
  const position = moment?.position ?? planned;
  const isWatching = battle.activity === 'watching';
  const isDeciding = !isWatching && !isBusy && !outcomeOf(position);
  const aimed = hint?.direction ?? plan?.forecast?.direction;
  const forecasts = useForecasts(isDeciding || (hint && !isWatching) ? planned : undefined, aimed);
  const forecast = hint?.forecast ?? forecasts.find(({ direction }) => direction === aimed);
  const { ground, alien, showsThreats } = battle;
  const latest = useMemo(
    () => ({ position, ground, alien: alien.id, forecast, showsThreats, moment }),
    [position, ground, alien, forecast, showsThreats, moment],
  );
  const picture = useLagging(latest, isSlowPlan(latest));
  const cursor = hint
    ? hint.direction
      ? undefined
      : hint.switches[0]?.cell
    : (battle.lookedAt ?? plan?.stops[plan.index]);
  const [camera, pan] = useCamera(
    size,
    layout.tile,
    layout.board,
    cursor ?? hint?.switches[0]?.cell ?? position.alien.cell,
    moment !== undefined,
  );
  const canPan = camera.rows < size.rows || camera.columns < size.columns;
  const panBy = ({ x, y }: Point): void => pan({ row: y * PAN_STEP, column: x * PAN_STEP });
  const panKeys = canPan
    ? [bind('pan', ({ name }) => panBy(vectorOf(name.replace('shift-', '') as Direction)))]
    : [];
  const onAim = useHandler((direction: Direction) => isWatching || controls.aimOrGo(direction));
  const onInspect = useHandler((digit: number) =>
    controls.look((zombieWithDigit(position, digit) as Zombie).cell),
  );
  const aim = hint ? isCommanding && 'HINT' : controls.plan.isOn && 'PLAN';
  const modeLabel = isWatching ? 'REPLAY' : aim || undefined;

  return (
    <>
      <Header width={screen.width} title={titleOf(battle)} status={statusOf(battle, modeLabel)} />
      <Box>
        <Box flexDirection="column" flexShrink={0}>
          <BoardPane
            area={layout.board}
            camera={camera}
            picture={picture}
            cursor={cursor}
            onMouse={(event, cell, isInside) => {
              if (isWheel(event) && isInside && canPan) panBy(wheelStep(event));
              else if (isWheel(event) && isInside) log.scrollBy(wheelStep(event).y);
              else if (!isWheel(event) && !isWatching) pointer.handle(event, cell);
            }}
          />
          <LogPane {...log} />
        </Box>
        <Sidebar
          width={layout.sidebar.width}
          height={layout.sidebar.height}
          presentation={battle}
          position={position}
          event={moment?.cue.event}
          forecasts={isDeciding ? forecasts : undefined}
          forecast={picture.forecast}
          showsThreats={showsThreats}
          onAim={onAim}
          onInspect={onInspect}
        />
      </Box>
      <Footer
        view={view}
        screen={screen}
        bindings={[
          ...(isCommanding ? controls.bindings.toSpliced(-1, 0, ...panKeys) : panKeys),
          ...log.bindings,
        ]}
        aside={
          battle.progress
            ? progressLine(battle.progress, store)
            : isCommanding
              ? asideOf(
                  controls.warned,
                  pointer.hovered && summarizeCell(position, pointer.hovered),
                  forecast,
                  screen.width - 6,
                  hint || !view.hasMouse ? undefined : (direction) => controls.go(direction),
                )
              : []
        }
      />
    </>
  );
}

function titleOf({ place, ground, title }: BoardScene): Line {
  return [
    ...(place ? [span(`${place}  `, `${groundOf(ground).highlight} bold`)] : []),
    span(title),
  ];
}

function statusOf({ status }: BoardScene, mode: string | undefined): Line {
  return [
    ...(status ? [span(` ${status} `, 'accent bold')] : []),
    ...(mode ? [span(` ${mode} `, 'accent inverse')] : []),
  ];
}

/** Beside the prompt: a warning, or else what is under the mouse, or else the forecast. */
function asideOf(
  warned: Direction | undefined,
  hovered: string | undefined,
  forecast: DescribedForecast | undefined,
  width: number,
  onGo: ((direction: Direction) => void) | undefined,
): Line {
  if (warned)
    return [span(` Going ${warned} loses the game. Once more, if you mean it. `, 'bad inverse')];
  if (hovered) return [span(hovered)];
  if (!forecast) return [];
  const { direction, sentence, results, costs } = forecast;
  const cost = costs[0]?.text;
  const wordings = [
    sentence,
    ...results.map(({ text }) => `${text}${cost && `; your life: ${cost}`}`),
  ];
  return firstFitting(
    wordings.map((text) => [
      span(
        onGo ? ` Go ${direction} ` : ` ${direction} `,
        'accent inverse',
        onGo && (() => onGo(direction)),
      ),
      span(` ${text}`, 'accent'),
    ]),
    width,
  );
}

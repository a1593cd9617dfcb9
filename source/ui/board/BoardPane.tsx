import { Box, type DOMElement } from 'ink';
import { type ReactNode, useCallback, useRef } from 'react';
import type { Cell } from '../../engine/grid.ts';
import { Picture } from '../components/Picture.tsx';
import { useStore } from '../input/input.ts';
import type { MouseEvent } from '../input/mouse.ts';
import { useMouse } from '../input/use-mouse.ts';
import { boxOf } from '../measure.ts';
import { paintBoard } from '../painters/paint.ts';
import { useTheme } from '../theme/theme.ts';
import { type Camera, cellAt, isInView } from './camera.ts';
import { type BoardView, describeBoard } from './describe.ts';

interface Props {
  /** The board is drawn again whenever one of these three is a new object. */
  readonly view: BoardView;
  readonly cursor?: Cell;
  readonly camera: Camera;
  /** For the mouse anywhere: a drag may leave the board, and a hover must end when it does. */
  onMouse?(event: MouseEvent, cell: Cell | undefined, isInside: boolean): void;
}

export function BoardPane({ view, cursor, camera, onMouse }: Props): ReactNode {
  const store = useStore();
  const { hasPixels, images } = useTheme();
  const draw = useCallback(() => {
    const list = describeBoard({ ...view, cursor, moment: store.moment }, camera);
    return images ? images.board(list, camera) : paintBoard(list, camera, hasPixels);
  }, [view, cursor, camera, hasPixels, images, store]);

  const box = useRef<DOMElement>(null);
  useMouse((event) => {
    const { x, y, width, height } = boxOf(box.current as DOMElement);
    const point = { x: event.x - x, y: event.y - y };
    const cell = cellAt(camera, point);
    const isInside = point.x >= 0 && point.x < width && point.y >= 0 && point.y < height;
    onMouse?.(
      event,
      event.action === 'drag' || isInView(camera, cell) ? cell : undefined,
      isInside,
    );
  });
  return (
    <Box ref={box} flexShrink={0}>
      <Picture draw={draw} onFrame={store.onFrame} {...camera.area} />
    </Box>
  );
}

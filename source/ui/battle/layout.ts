import type { Size } from '../../engine/board.ts';
import { extentOf, scaleFor } from '../board/camera.ts';
import { FOOTER_HEIGHT } from '../components/Footer.tsx';
import { HEADER_HEIGHT } from '../components/Header.tsx';
import { type Area, clamp, framed, inside } from '../geometry.ts';

export interface Layout {
  readonly board: Area;
  readonly log: Area;
  readonly sidebar: Area;
}

/** The board takes what it can use, and the log the rest of the left side. */
export function layOut(screen: Area, size: Size): Layout {
  const height = screen.height - HEADER_HEIGHT - FOOTER_HEIGHT;
  const sidebar = { width: screen.width >= 140 ? 44 : 34, height };
  const width = screen.width - sidebar.width;
  const leastLog = height >= 21 ? 5 : 4;
  const scale = scaleFor(size, inside({ width, height: height - leastLog }));
  const wanted = framed(extentOf(size, scale).height);
  // A board that scrolls anyway can spare the log two lines.
  const logHeight =
    wanted > height - leastLog
      ? clamp(Math.floor(height / 3), leastLog, 8)
      : Math.min(height - wanted, Math.ceil(height / 3));
  return {
    board: { width, height: height - logHeight },
    log: { width, height: logHeight },
    sidebar,
  };
}

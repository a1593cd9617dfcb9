import type { Size } from '../../engine/board.ts';
import type { Graphics } from '../../storage/preferences.ts';
import { extentOf, type TileSize, tileFor } from '../board/camera.ts';
import { FOOTER_HEIGHT } from '../components/Footer.tsx';
import { HEADER_HEIGHT } from '../components/Header.tsx';
import { type Area, clamp } from '../geometry.ts';

/** The room for each part of the play screen. */
export interface Layout {
  readonly tile: TileSize;
  readonly board: Area;
  readonly log: Area;
  readonly sidebar: Area;
}

const SIDEBAR = { min: 24, max: 50 };
const LOG = { min: 3, max: 9 };
/** A round's summary needs four lines of about this width. */
const LOG_WIDTH = 53;

/** The board takes the largest tiles that fit. Then the sidebar grows, and the log. */
export function layOut(screen: Area, size: Size, look: Graphics, logWidth = LOG_WIDTH): Layout {
  const height = screen.height - HEADER_HEIGHT - FOOTER_HEIGHT;
  const leastSidebar = Math.max(SIDEBAR.min, Math.floor(screen.width * 0.18));
  const leastLog = height > 40 ? LOG.min + 2 : LOG.min;
  const tile = tileFor(
    size,
    { width: screen.width - leastSidebar, height: height - leastLog },
    look,
  );
  const wanted = extentOf(size, tile);
  const sidebarWidth = clamp(
    screen.width - Math.max(wanted.width + 1, logWidth),
    leastSidebar,
    SIDEBAR.max,
  );
  const width = screen.width - sidebarWidth;
  // A board that scrolls anyway can spare the log a few lines.
  const logHeight =
    wanted.height > height - leastLog
      ? clamp(Math.floor(height / 4), leastLog, LOG.max)
      : Math.min(height - wanted.height, LOG.max);
  return {
    tile,
    board: { width, height: height - logHeight },
    log: { width, height: logHeight },
    sidebar: { width: sidebarWidth, height },
  };
}

import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Collage } from '../components/Collage.tsx';
import { HEADER_HEIGHT, Header } from '../components/Header.tsx';
import { useHeight } from '../measure.ts';
import { useTheme } from '../theme/theme.ts';
import { Backdrop } from './Backdrop.tsx';
import { Blocks } from './Blocks.tsx';
import { BoardPreview } from './BoardPreview.tsx';
import { useBanner } from './banners.ts';
import { CardMenu } from './CardMenu.tsx';
import { GalleryMenu } from './GalleryMenu.tsx';
import { ListMenu } from './ListMenu.tsx';
import type { PageProps } from './menu.ts';
import { planPage } from './page-plan.ts';
import { useFirstFit } from './use-first-fit.ts';

/** A menu scrolls, but not in fewer lines than this. */
const LEAST_MENU = 6;

/** A page's text over its menu. What room is left goes to a banner. */
export function MenuPage({ page, menu, area }: PageProps): ReactNode {
  const { hasPixels } = useTheme();
  const room = area.height - HEADER_HEIGHT;
  const plan = planPage(page, menu, { width: area.width, height: room }, hasPixels);
  const { layout, textWidth, menuWidth, preview } = plan;

  // Moving the selection does not start the search again, so the page stands still.
  const content = useFirstFit(plan.sizes, room, [
    page,
    menu.choices[0],
    hasPixels,
    area.width,
    room,
  ]);
  const [pictures, cards] = content.layout;
  const [text, textHeight] = useHeight();
  const spacing = page.blocks.length > 0 && menu.choices.length > 0 ? 1 : 0;
  const textRoom = room - Math.min(menu.choices.length, LEAST_MENU);
  const isTight = cards === undefined;
  const menuRoom = isTight ? room - Math.min(textHeight, textRoom) : Infinity;
  const hasCards = layout === 'cards' && !isTight;

  // The banner takes the header's row, and keeps a row clear above and below itself.
  const spare = room - 1 - Math.max(content.height, preview?.height ?? 0);
  const banner = useBanner(page, { width: area.width - 4, height: content.height > 0 ? spare : 0 });

  return (
    <>
      {!banner && <Header width={area.width} title={page.title} isBold />}
      <Backdrop ground={page.ground} width={area.width} height={banner ? area.height : room}>
        <Box flexDirection="column" alignItems="center" paddingX={1}>
          {banner && <Collage {...banner} marginY={1} />}
          <Box
            alignItems="center"
            justifyContent="center"
            columnGap={2}
            width={preview ? undefined : hasCards ? menuWidth : textWidth}
          >
            <Box ref={content.box} flexDirection="column" width={preview && textWidth}>
              <Box
                flexDirection="column"
                height={isTight && textHeight > textRoom ? textRoom : undefined}
                {...(hasCards && { width: textWidth, alignSelf: 'center', alignItems: 'center' })}
                overflowY="hidden"
              >
                <Box ref={text} flexDirection="column" flexShrink={0} paddingBottom={spacing}>
                  <Blocks blocks={page.blocks} width={textWidth} pictures={pictures} />
                </Box>
              </Box>
              {layout === 'gallery' ? (
                <GalleryMenu menu={menu} width={menuWidth} height={menuRoom} />
              ) : hasCards ? (
                <CardMenu menu={menu} width={menuWidth} pictures={cards} />
              ) : (
                <ListMenu
                  menu={menu}
                  width={textWidth}
                  height={menuRoom}
                  gap={isTight ? 0 : plan.gap}
                />
              )}
            </Box>
            {preview && menu.preview && <BoardPreview board={menu.preview} area={preview} />}
          </Box>
        </Box>
      </Backdrop>
    </>
  );
}

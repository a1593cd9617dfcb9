/** This family is lime and green. */
export const TRAIL_ART: Readonly<Record<string, string>> = {
  'upgrade-coil': `
    ..lllllll..  .lllll.  lllll
    .llgggggll.  l.....l  l...l
    lg.......ll  l.ggg.l  l.w.l
    lg..lll..gl  l.g.w.l  l.ggl
    lg.lg.gl.gl  l.g...l  G....
    lg.lg.wl.gl  l..ggl.
    lg.lg....gl  G......
    lg.llg..gll
    lg..llllll.
    lg.........
    GG.........`,
  'upgrade-scorch': `
    .....l.....  ...l...  ..l..
    ....ll.....  ..ll.l.  .ll.l
    ....lll..l.  l.llll.  llolg
    .l.llll.ll.  lllollg  loyog
    .lllloolll.  lloyolg  GGGGG
    .lllooollg.  .oywyo.
    lllooyoolgg  GGGGGGG
    llooyyyoogg
    .looywyoog.
    ..goyyyog..
    GGGGGGGGGGG`,
  'upgrade-static': `
    ......llll.  ....ll.  ...l.
    .....lwlg..  ...lw..  ..ll.
    ....lwlg...  ..lwll.  .lw..
    ...lwwlllg.  ...ll..  ..l..
    ..lllwwlg..  ...l...  G.G.w
    .....llg...  .......
    ....llg....  G..G..w
    ....lg.....
    ...........
    GG..GG..ww.
    GG..GG..ww.`,
  'upgrade-gilding': `
    .....l...w.  ...l..w  ..l.w
    ....lyl.www  ..lyl..  .lyl.
    ...lywyl.w.  .lywyl.  lyyyl
    ..lywyyyl..  lyyyyYl  .lYl.
    .lywyyyyYl.  lllylll  .lll.
    lyyyyyyYYYl  ..lYl..
    llllyyYllll  ..lll..
    ...lyyYl...
    ...lyyYl...
    ...lyYYl...
    ...lllll...`,
  'upgrade-ironwork': `
    .....s.....  ...w...  ..w..
    ....sws....  ..sss..  .sss.
    ...swssS...  .......  lllll
    .....s.....  lllllll  ..lg.
    ...........  .glllgg  .GGGG
    lllllllllll  ...lg..
    .gllwwllllg  .GGGGG.
    ...glllgg..
    ....llg....
    ...gllgg...
    ..GGGGGGG..`,
  'upgrade-runway': `
    ....l.l....  ..lwl..  .lwl.
    ....lwl....  ..lGl..  .lGl.
    ...lGGGl...  .lGwGl.  lGwGl
    ...lGwGl...  .lGGGl.  lGwGl
    ..lGGwGGl..  lGGwGGl  lGGGl
    ..lGGGGGl..  lGGwGGl
    .lGGGwGGGl.  lGGGGGl
    .lGGGwGGGl.
    lGGGGwGGGGl
    lGGGGwGGGGl
    lGGGGGGGGGl`,
  'upgrade-momentum': `
    ...........  g..l...  g.l..
    G..gg..l...  gg.ll..  .g.l.
    GG.ggg.ll..  .gg.ll.  .g.wl
    .GG.gg.lll.  ..gg.wl  .g.l.
    .GG.ggg.lll  .gg.ll.  g.l..
    ..GG.gg.wwl  gg.ll..
    .GG.ggg.lll  g..l...
    .GG.gg.lll.
    GG.ggg.ll..
    G..gg..l...
    ...........`,
  'upgrade-ouroboros': `
    .....lll...  ..lll..  .llk.
    ..lllwkll..  .llkll.  llllw
    .llllllllw.  ly.llwy  y...y
    .lyg.lll...  l.....y  l...l
    lyg...llw.y  ly...gl  .lyl.
    llg.......y  .lg.gl.
    lyg......gl  ..lyl..
    llg.....gyl
    .lyg...gll.
    .lllyglyll.
    ...lllll...`,
  'upgrade-lasso': `
    ...lllll...  .lllll.  .lll.
    .llg...gll.  l..w..l  l.w.l
    lg...w...gl  l.....l  .lyl.
    l...wyw...l  .llyll.  ...l.
    lg...w...gl  ...Y...  yll..
    .llg...gll.  ....l..
    ...llyyl...  ylll...
    .....yY....
    ......l....
    .ll..ll....
    y..lll.....`,
  'upgrade-meteor': `
    G..g.......  G.g....  g.g..
    .G..g..g...  .g.g.g.  .glll
    ..g.gg..g..  g.llll.  glyyl
    g..gllg.l..  .glyyyl  .lywl
    .gglllllll.  ..lywwl  .lll.
    ..gllyyyyll  .glywwl
    ...lyywwyyl  ...lll.
    .g.lywwwwyl
    ..llywwwwyl
    ....lywwyl.
    .....llll..`,
};

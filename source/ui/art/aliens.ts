/** By id. Aliens are the only green things on a board. */
export const ALIEN_ART: Readonly<Record<string, string>> = {
  zib: `
    ..y.....y..  .y...y.  y...y
    ...g...g...  ..g.g..  .ggg.
    ...ggggg...  .ggggg.  gkgkg
    ..glggggg..  gkwgkwg  ggggg
    .ggggggggg.  gkkgkkg  .G.G.
    .gkkwgkkwg.  .ggggg.
    .gkkkgkkkg.  .GG.GG.
    ..ggggggg..
    ...ggkgg...
    ..GGGGGGG..
    ..GG...GG..`,
  brak: `
    .....w.....  ...s...  ..s..
    ....sSs....  ..sSs..  .sSs.
    ...sSsSs...  .lllll.  lklkl
    ..lllllll..  lkwlkwl  lllll
    .lllllllll.  lllllll  G...G
    .lkkwlkkwl.  GlwwwlG
    GlllllllllG  .GG.GG.
    GllwkwkwllG
    G.lllllll.G
    ..GGGGGGG..
    .GGG...GGG.`,
  nyx: `
    ....mmm....  ..mmm..  .mmm.
    ..mmmmmmm..  .mmmmm.  mwkwm
    .mimmmmmmm.  mmwkwmm  mmmmm
    .mmwwwwwmm.  mmwwwmm  .mMm.
    mmwwkkkwwmm  .mmmmm.  M.M.M
    mmwwkkkwwmm  .M.M.M.
    .mmwwwwwmm.  M..M..M
    ..mmmmmmm..
    ..M.M.M.M..
    .M..M.M..M.
    .M.M...M.M.`,
  oda: `
    ...........  .......  .....
    ..gg...gg..  .g...g.  .ggg.
    ..ggggggg..  .ggggg.  gkgkg
    .gGGgggGGg.  gkwgkwg  ggggg
    .gkwgggkwg.  ggggggg  ss.ss
    ggkkgggkkgg  GgwkwgG
    gggwgggwggg  sss.sss
    GggkkkkkggG
    .GgggggggG.
    .GGG...GGG.
    sssss.sssss`,
  ulu: `
    ...ggggg...  ..ggg..  .ggg.
    ..gllgggg..  .glggg.  gkgkg
    .gglgggggg.  .gkgkg.  ggggg
    .gkkwgkkwg.  ggkgkgg  ..gG.
    .gkkkgkkkg.  ..gggg.  GGG..
    ggggggggggg  G..ggG.
    g.gggkggg.g  .GGG...
    ..gggkggG..
    ...ggggG...
    G...GggG...
    .GGGGG.....`,
  fen: `
    ....ppp....  ...p...  .pyp.
    ...ppypp...  ..pyp..  ..G..
    ....ppp....  ll.G.ll  ggggg
    .ll..G..ll.  .ggggg.  gkgkg
    ..llgggll..  .gkgkg.  .ggg.
    ...ggggg...  .ggggg.
    ..gkwgkwg..  ..G.G..
    ..gkkgkkg..
    ..ggggggg..
    ...gGkGg...
    ..GG.G.GG..`,
};

/** By id. The other arrows are this one, turned. Only images use the one with a shaft, which in half blocks reads as a cross. */
export const OBJECT_ART: Readonly<Record<string, string>> = {
  'arrow-up': `
    ...........  .......  .....
    ...........  .......  ..a..
    ...........  ...a...  .aaa.
    .....a.....  ..aaa..  aaaaa
    ....aaa....  .aaaaa.  .....
    ...aaaaa...  .......
    ..aaaaaaa..  .......
    .aaaaaaaaa.
    ...........
    ...........
    ...........

    ....a....
    ...aaa...
    ..aaaaa..
    .aaaaaaa.
    aaaaaaaaa
    ...aaa...
    ...aaa...
    ...aaa...
    ...aaa...`,
  health: `
    ...........  .......  rr.rr
    ..rr...rr..  .rr.rr.  rwrrR
    .rwwr.rrrr.  rwrrrrR  .rrR.
    .rwrrrrrrR.  rrrrrrR  ..R..
    .rrrrrrrrR.  .rrrrR.  .....
    .rrrrrrrrR.  ..rrR..
    ..rrrrrrR..  ...R...
    ...rrrrR...
    ....rrR....
    .....R.....
    ...........`,
  pod: `
    ...........  ....G..  ..G..
    ......GG...  ...G...  .ppp.
    .....G.....  ..ppp..  .wpP.
    ....ppp....  .pwppP.  .pPP.
    ...pwppP...  .ppppP.  .....
    ..pwppppP..  ..PPP..
    ..ppppPpP..  .......
    ..ppPpppP..
    ...ppppP...
    ....PPP....
    ...........`,
  rock: `
    ...........  .......  .ssS.
    ...........  ..sss..  sssSS
    ....ssss...  .swssS.  ssSSS
    ...swwssS..  .sssSSS  SSSSS
    ..swssssS..  sssSSSS  .....
    ..sssssSSS.  sSSSSSS
    .ssssSsSSS.  .SSSSS.
    .sssSsSSSS.
    .ssSSSSSSS.
    ..SSSSSSS..
    ...........`,
  trail: `
    ...........  .......  .....
    ...........  .......  .....
    ...........  ...G...  ..G..
    ...........  ..GgG..  .....
    .....G.....  ...G...  .....
    ....GgG....  .......
    .....G.....  .......
    ...........
    ...........
    ...........
    ...........`,
  crystal: `
    ...........  ...i...  ..i..
    .....i.....  ..ibB..  .ibB.
    ....iib....  .iwbbB.  .bbB.
    ...iwibB...  .ibbbB.  ..B..
    ...iwbbB...  .ibbBB.  .....
    ...iibbB...  ..bbB..
    ...iibbB...  ...B...
    ...ibbBB...
    ....bbB....
    .....B.....
    ...........`,
  bomb: `
    ........y..  .....oy  ...oy
    .......oyo.  ....N..  .SS..
    ......N.o..  ..SSS..  SwSS.
    .....N.....  .SwSSS.  SSSS.
    ...SSSSS...  .SSrSS.  .SS..
    ..SwsSSSS..  .SSSSS.
    ..SsSSSSS..  ..SSS..
    ..SSSrSSS..
    ..SSSSSSS..
    ...SSSSS...
    ...........`,
  'mirror-rising': `
    ...........  ......w  ....w
    .........w.  .....iB  ...iB
    ........iiB  ....iB.  ..iB.
    .......iiB.  ...wB..  .iB..
    ......wiB..  ..iB...  wB...
    .....wwB...  .iB....
    ....iwB....  wB.....
    ...iiB.....
    ..iiB......
    .wiB.......
    ..B........`,
  'mirror-falling': `
    ...........  w......  w....
    .w.........  Bi.....  Bi...
    Bii........  .Bi....  .Bi..
    .Bii.......  ..Bw...  ..Bi.
    ..Biw......  ...Bi..  ...Bw
    ...Bww.....  ....Bi.
    ....Bwi....  .....Bw
    .....Bii...
    ......Bii..
    .......Biw.
    ........B..`,
  frost: `
    ...........  ...i...  i.i.i
    .....i.....  .i.i.i.  .bib.
    ..i.bib.i..  ..bib..  iiwii
    ...i.i.i...  iiiwiii  .bib.
    ..b.iii.b..  ..bib..  i.i.i
    .iiiiwiiii.  .i.i.i.
    ..b.iii.b..  ...i...
    ...i.i.i...
    ..i.bib.i..
    .....i.....
    ...........`,
  shield: `
    ...........  .......  sssss
    ..sssssss..  .sssss.  sbwbs
    ..sbbwbBs..  .sbwbs.  .sbs.
    ..sbbwbBs..  .swwws.  ..s..
    ..swwwwws..  .sbwbs.  .....
    ..sbbwbBs..  ..sbs..
    ..sbbwbBs..  ...s...
    ...sbwBs...
    ....sBs....
    .....s.....
    ...........`,
  portal: `
    ...........  ..iii..  .iii.
    ...iiiii...  .iBBBi.  iB.Bi
    ..iBBBBBi..  iB...Bi  i...i
    .iBB...BBi.  iB.w.Bi  iB.Bi
    .iB..i..Bi.  iB...Bi  .iii.
    .iB.iwi.Bi.  .iBBBi.
    .iB..i..Bi.  ..iii..
    .iBB...BBi.
    ..iBBBBBi..
    ...iiiii...
    ...........`,
  doubler: `
    ...........  .......  o...o
    ...........  oo...oo  .o.o.
    ......yyy..  .oo.oo.  ..y..
    .........y.  ..oyo..  .o.o.
    o...o....y.  .oo.oo.  o...o
    .o.o....y..  oo...oo
    ..o....y...  .......
    .o.o..y....
    o...o.yyyy.
    ...........
    ...........`,
  star: `
    .....y.....  ...y...  ..y..
    ....yyy....  ...y...  yyyyy
    ....ywy....  yyywyyy  .yyy.
    yyyyywyyyyy  .yyyyy.  .y.y.
    .yyywyyyyY.  ..yyy..  .....
    ..yyyyyyY..  .yY.Yy.
    ...yyyyY...  .Y...Y.
    ..yyyyyyY..
    ..yyY.YyY..
    .yY.....YY.
    ...........`,
  wall: `
    ttttTtttttT  tttTttt  ttTtt
    ttttTtttttT  tttTttt  TTTTT
    TTTTTTTTTTT  TTTTTTT  tTttt
    tTtttttTttt  tTtttTt  TTTTT
    tTtttttTttt  tTtttTt  tttTt
    TTTTTTTTTTT  TTTTTTT
    ttttTtttttT  tttTttt
    ttttTtttttT
    TTTTTTTTTTT
    tTtttttTttt
    tTtttttTttt`,
  beacon: `
    .b...i...b.  b..i..b  b.i.b
    b...iwi...b  ..iwi..  .iwi.
    b..iwwwi..b  b..i..b  ..s..
    b...iwi...b  ...s...  .sSs.
    .b...s...b.  ..sSs..  sSSSs
    .....s.....  ..sSs..
    ....sSs....  .sSSSs.
    ....sSs....
    ...sSSSs...
    ...sSSSs...
    ..sSSSSSs..`,
  fuel: `
    ...........  ..ss...  .ss..
    ...sss.....  .ooooo.  .ooo.
    ...sSs.oo..  .ooyoO.  .oyo.
    ..ooooo.o..  .oyyoO.  .ooo.
    ..oooyooO..  .ooyoO.  .OOO.
    ..ooyyooO..  .ooooO.
    ..oyyyyoO..  .OOOOO.
    ..oooyyoO..
    ..oooyooO..
    ..OOOOOOO..
    ...........`,
  comet: `
    .......lll.  ....ll.  ...ll
    ......lwwwl  ...lwwl  ..glw
    .....glwwwl  ..glwwl  .gGll
    ....gglwwwl  .gGgll.  gG...
    ...ggGglll.  gG.G...  G....
    ..ggG.gG...  G.G....
    .gG..gG....  .G.....
    gG..gG.....
    G..G.......
    ..G........
    ...........`,
  fist: `
    y....y.....  y..y...  y.y..
    .y.........  .rrrrr.  .rrrr
    ..rrrrrrr..  .rRrRrr  yrrrr
    ..rwRrRrRr.  yrrrrrr  .rRRr
    yyrrRrRrRr.  .rrrRRr  y.RR.
    ..rrrrrrrr.  ..RRRR.
    ..rrrRRRRr.  y.RRRR.
    .y.rrrrrr..
    y...RRRR...
    ....RRRR...
    ....RRRR...`,
};

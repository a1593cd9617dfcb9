/** This family is orange and red. */
export const IMPACT_ART: Readonly<Record<string, string>> = {
  'upgrade-shove': `
    ...o.o.....  o.o....  o....
    .o.o.o.....  o.o....  oo.y.
    .o.o.o.....  ooo..y.  ooyyy
    .ooooo..y..  oooyyyy  oo.y.
    .owooo..yy.  ooo..y.  RR...
    .oooooyyyyy  oOO....
    oooooo..yy.  RRR....
    oooooO..y..
    .oooO......
    .RRRR......
    .RRRR......`,
  'upgrade-ricochet': `
    ...y.y.....  ..y..oo  .y..o
    ....w...ooo  ..w..oo  .o.oo
    ...yoy...oo  .o.o.o.  r.o.o
    ...ooo..o.o  .o.o.o.  r.oo.
    ...o.o..o..  r...o..  r..y.
    ..oo.oo.o..  r...w..
    ..o...o.o..  r...y..
    .oo...ooo..
    .r....yoy..
    rr.....w...
    r.....y.y..`,
  'upgrade-shockwave': `
    ...rrrrr...  ..rrr..  .rrr.
    .rr.....rr.  .r...r.  r.o.r
    .r..ooo..r.  r..o..r  rowor
    r..o...o..r  r.owo.r  r.o.r
    r.o..y..o.r  r..o..r  .rrr.
    r.o.ywy.o.r  .r...r.
    r.o..y..o.r  ..rrr..
    r..o...o..r
    .r..ooo..r.
    .rr.....rr.
    ...rrrrr...`,
  'upgrade-cleave': `
    ..o..N..o..  .o.N.o.  o.N.o
    .oo..N..oo.  yorNroy  orNro
    yoor.N.rooy  yorNroy  o.N.o
    yoorrNrrooy  .o.N.o.  ..N..
    yoorrNrrooy  ...N...  ..O..
    yoor.N.rooy  ...N...
    .oo..N..oo.  ...O...
    ..o..N..o..
    .....N.....
    .....O.....
    .....O.....`,
  'upgrade-reaper': `
    ....rrrrrN.  ..rrrrN  .rrrN
    ..rrrrrrrNR  .rrooNR  roo.N
    .rrooooo.N.  ro...N.  o..N.
    rroo.....N.  o....N.  ...N.
    ro.......N.  ....N..  ...O.
    o.......N..  ....N..
    ........N..  ....O..
    ......NNN..
    .......N...
    .......O...
    .......O...`,
  'upgrade-concussion': `
    .y...y...y.  y..y..y  y.y.y
    yyy.ywy.yyy  ..ooo..  .....
    .y...y...y.  .ooooo.  ooooo
    ...ooooo...  owkowwo  okoko
    ..ooooooo..  owwokwo  .OOO.
    .owwwowwwo.  .ooooO.
    .owkwowwko.  ..ORO..
    .owwwowwwo.
    .ooooooooO.
    ..ooRRRoO..
    ...OOOOO...`,
  'upgrade-run-up': `
    .......oo..  ....oo.  ...o.
    .......oo..  rr..oo.  r.ooo
    rrr.ooo....  ..ooo.o  ..oo.
    ...o.oooo.o  r..ooo.  r.o.o
    .....oo..o.  ..ooo..  .o..o
    rrr.ooo....  .oo..o.
    ....oooo...  .....oo
    rr..o..oo..
    ..ooo...o..
    ..o.....o..
    ........oo.`,
  'upgrade-wrecker': `
    yY.........  y......  y...w
    Y.y........  .y....w  .yrr.
    .yYy......w  ..yrr..  .rwrR
    ...Yy....y.  ..rwrr.  .rrrR
    ....yrrr...  .rwrrrR  ..RR.
    ...rrwwrr.y  .rrrrRR
    ..rrwwrrrR.  ..RRRRy
    ..rrwrrrrRw
    ..rrrrrrRR.
    ...rrrRRR.y
    ....RRRR.w.`,
  'upgrade-piston': `
    w.y.....y.w  ywwyyyy  ywyyy
    .yyyyyyyyy.  YYYYYYY  .oo..
    .ywwyyyyyY.  ..ooo..  ..oo.
    .YYYYYYYYY.  ....oo.  .oo..
    ....ooo....  .ooo...  rrrrr
    ..ooo......  ...oo..
    ....ooooo..  .rrrrr.
    ..ooo......
    ....ooooo..
    .rrrrrrrrr.
    .RRRRRRRRR.`,
  'upgrade-shatter': `
    ii...y...ii  ii.o.ii  i.o.i
    iwi..o..iwi  i.ooo.i  ..y..
    .ib.ooo.bi.  .ooyoo.  oywyo
    ...ooyoo...  roywyor  ..y..
    ..ooywyoo..  .ooyoo.  i.o.i
    yrrywwwyrry  i.ooo.i
    ..ooywyoo..  ii.o.ii
    ...ooyoo...
    .ii.ooo.ii.
    iwb..o..bwi
    ib...y...bi`,
};

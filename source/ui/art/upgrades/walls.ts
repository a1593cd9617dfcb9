/** This family is silver, steel and tan. */
export const WALLS_ART: Readonly<Record<string, string>> = {
  'upgrade-rebound': `
    .ww......sS  .w...sS  w...s
    ..ww.....sS  ..w..sS  .w..s
    ....w....sS  ...w.sS  ..yws
    .....w.y.sS  ....ysS  ww..s
    ......w..sS  w..w.sS  ww..s
    .......wysS  www..sS
    ......w..sS  www..sS
    .w...w.y.sS
    .ww.w....sS
    .www.....sS
    .wwww....sS`,
  'upgrade-wormhole': `
    .s.......s.  .s...s.  s...s
    sSs.....sSs  sV...Vs  sV.Vs
    sVs.....sVs  sV.w.Vs  sw.ws
    sVs...w.sVs  swwwwVs  sV.Vs
    sVs...wwsVs  sV.w.Vs  s...s
    sVwww.wwwVs  sV...Vs
    sVs...wwsVs  .s...s.
    sVs...w.sVs
    sVs.....sVs
    sSs.....sSs
    .s.......s.`,
  'upgrade-drill': `
    ...NNNNN...  .NNNNN.  NNNNN
    ..NnnnNNN..  SSSSSSS  .wsS.
    .SSSSSSSSS.  .wsSSs.  .Ssw.
    ..wwssSSs..  ..Ssw..  ..w..
    ..ssSSsss..  ..wSs..  N.w.N
    ...SwssS...  N..w..N
    ...ssSSs...  NN.w.NN
    N...Sws...N
    ..N.ssS.N..
    .....w.....
    NNNN.w.NNNN`,
  'upgrade-demolition': `
    .swsssssS..  swsssS.  wssS.
    .ssssssSS..  ssssSS.  sSSS.
    .sssssSSS..  SSSSSS.  .N...
    .SSSSSSSS..  ..N....  .N.y.
    ....NO.....  ..N..y.  .N.ss
    ....NO...s.  ..N.s.s
    ....NO.y...  ..N.SS.
    ....NO...y.
    ....NO.ss.s
    ....NO.sS..
    ....NO...SS`,
  'upgrade-rim-runner': `
    sssssssssss  sssssss  sssss
    sSSSSSSSSSs  snnnnys  snnys
    sS.....y.Ss  sn....s  sn..s
    sS.nnnnyySs  sn....s  s...s
    sS.n...y.Ss  sN....s  sssss
    sS.n.....Ss  s.....s
    sS.n.....Ss  sssssss
    sS.N.....Ss
    sS.......Ss
    sSSSSSSSSSs
    sssssssssss`,
  'upgrade-bank-shot': `
    .....s.....  ...s...  ..s..
    ....sss....  ..sss..  .sss.
    ...sssss...  ...s...  ssy..
    .....s.....  sssy...  ...nN
    .....s.....  ....nNN  ...NO
    .....s.....  ....NNO
    sssssy.NNN.  ....NOO
    ......NnnNN
    ......NnNNO
    ......NNNOO
    .......OOO.`,
  'upgrade-prism': `
    .....w.....  ...s...  ..s.r
    .....s.....  ...s..r  ..syy
    ....sSs...r  ..swsr.  wsSsb
    ....sSs.rr.  wwsSsyy  .sSs.
    ...sSSSs...  .swSSsb  sssss
    wwwsSwSs.yy  .sSSSs.
    ..sSSSSSs..  sssssss
    ..sSSSSSs.b
    .sSSSSSSSs.
    .sssssssss.
    ...........`,
  'upgrade-pinball': `
    .yy.....yy.  y.sss.y  .ws..
    ywYy...ywYy  .swwsS.  .sS.y
    .YY.sss.YY.  .swsSS.  .....
    ...swwsS...  ..SSS..  y...y
    ...swssS...  y.....y  Yy.yY
    ...sssSS...  Yyy.yyY
    ....SSS....  .YY.YY.
    yy.......yy
    Yyyy...yyyY
    .YYyy.yyYY.
    ...YY.YY...`,
  'upgrade-wall-rider': `
    ssssSssssSs  sssssss  sssss
    SSSSSSSSSSs  ......s  ....s
    .........SS  Yyyyy.s  yyy.s
    YY.yyyyw.Ss  ....y.S  .wwws
    YY.yyyyy.Ss  ...wwws  ..w.s
    ......yy.Ss  ....w.s
    ......yy.SS  ......S
    ....wwwwwSs
    .....www.Ss
    ......w..Ss
    .........SS`,
  'upgrade-quake': `
    .w...y...w.  w..y..w  w.y.w
    w..y...y..w  .......  .....
    ...........  ss...ss  s..ys
    sss.....sss  ssy..ys  Ny.NN
    ssssy..ysss  Ny..yNN  SSySS
    NNNNNy..yNN  NNy.yNN
    NNNNy..yNNN  SSSwSSS
    NNNy..yNNNN
    SSSSy.ySSSS
    SSSSSy.ySSS
    SSSSSSwSSSS`,
};

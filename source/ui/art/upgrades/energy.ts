/** This family is blue, with yellow sparks. */
export const ENERGY_ART: Readonly<Record<string, string>> = {
  'upgrade-battery': `
    ....sss....  ...s...  ..s..
    ..bbbbbbb..  .bbbbb.  .bbb.
    ..biBBBBb..  .bBByb.  .byb.
    ..biBByBb..  .bByyb.  .byb.
    ..bBByyBb..  .byyBb.  .bbb.
    ..bByyyyb..  .byBBb.
    ..bBByyBb..  .bbbbb.
    ..bBByBBb..
    ..bBBBBBb..
    ..bbbbbbb..
    ..sssssss..`,
  'upgrade-overdrive': `
    ...........  .......  .bbb.
    ...bbbbb...  ..bbb..  b..yr
    .bbBBiBBrr.  .bB.By.  b.y.r
    .bBB...Byr.  bB..y.r  bw..b
    bBi....y.Br  b..y..r  bbbbb
    bB....yy.Br  b.ww..b
    bB...yy..Br  .bbbbb.
    bi..wwy..ir
    bB..ww...Bb
    .bbbbbbbbb.
    ...........`,
  'upgrade-live-wire': `
    ......y...y  .y.y.y.  y.y.y
    ...y...y.y.  ..s.s..  .s.s.
    ....s.s.w..  .bbbbb.  .bbb.
    ....s.s..yy  .bibbB.  ..b..
    ...bbbbb...  ..bbB..  bb...
    ...biibB...  b..b...
    ...bbbbB...  .bb....
    ....bbB....
    .bb..b.....
    b..b.b.....
    b...bb.....`,
  'upgrade-geode': `
    .....i.....  ...i...  ..i..
    ....iwb....  i..wb..  i.w.i
    .i..iwb....  wb.ib.i  bBbBb
    .wb.iib..i.  ibBibBw  SbbbS
    .ib.ibB.iw.  SbBbBbS  .SSS.
    .ibBibB.ib.  .SBBBS.
    SibBibBibBS  ..SSS..
    SSbBbbBbBSS
    .SSBBBBBSS.
    ..SSSSSSS..
    ....SSS....`,
  'upgrade-capacitor': `
    .bbbbbbbbb.  bbbbbbb  bbbbb
    .BBBBBBBBB.  .iyyyi.  .iyi.
    ..i.....i..  ..iyi..  ..y..
    ..iyyyyyi..  ...y...  .i.i.
    ...iyyyi...  ..i.i..  bbbbb
    ....iyi....  .iyyyi.
    ...i.y.i...  bbbbbbb
    ..i..y..i..
    ..i.yyy.i..
    .bbbbbbbbb.
    .BBBBBBBBB.`,
  'upgrade-surge': `
    ...iwwi....  ..iwi..  .iww.
    ..iwbbwi...  .ibb.w.  ib..y
    .ibbbb.wi..  ibB...y  bb.yy
    .bbbB...i..  bbB..yy  bbb..
    ibbbB....y.  bbB..y.  BBBBB
    bbbBB...yy.  bbbB...
    bbbBB..yyyy  BBBBBBB
    bbbbBB..yy.
    bbbbbBB.y..
    BbbbbbbBB..
    BBBBBBBBBBB`,
  'upgrade-frenzy': `
    ....i...i..  i..i..i  i.i.i
    i..ib..ib..  b.bb.bb  bbbbb
    b..bb..bb.i  bbbbbbb  bybyb
    bb.bb.bbb.b  bykbkyb  bbbbb
    bbbbbbbbbbb  bbbbbbb  .www.
    bkkbbbbbkkb  .wkwkw.
    bbyykbkyybb  .BBBBB.
    bbbbbbbbbbb
    .bwkwkwkwb.
    .BkwkwkwkB.
    ..BBBBBBB..`,
  'upgrade-reactor': `
    ..yYYYYYy..  .yYYYy.  .YYY.
    .YbbB.BbbY.  ybb.bby  Yb.bY
    YbbbB.BbbbY  Ybb.bbY  Y.w.Y
    Ybbbb.bbbbY  Y..w..Y  YbbbY
    Ybbb.w.bbbY  Y.bbb.Y  .YYY.
    Y...www...Y  y.bbb.y
    Y....w....Y  .yYYYy.
    Y...bbb...Y
    y..bbbbb..y
    .Y.BbbbB.Y.
    ..yYYYYYy..`,
  'upgrade-dynamo': `
    ....yyy....  y..y..y  .y.y.
    .yy.bbb.yy.  .bbbbb.  ybbby
    .ybbbbbbby.  .bBBwb.  .bwb.
    ..bbBBwBb..  ybwwwby  ybbby
    ybbBBwwBbby  .bwBBb.  .y.y.
    ybbBwwwwbby  .bbbbb.
    ybbBBwwBbby  y..y..y
    ..bbBwBbb..
    .ybbbbbbby.
    .yy.bbb.yy.
    ....yyy....`,
  'upgrade-autopilot': `
    ....ywy....  ...w...  ..y..
    .....y.....  ...y...  bbbbb
    .....Y.....  .bbbbb.  bwbwb
    ..bbbbbbb..  ybwbwby  bbbbb
    .biibbbbbB.  ybbbbby  .yyy.
    ybwwbbbwwBy  .byyyb.
    ybwybbbwyBy  .BBBBB.
    ybbbbbbbbBy
    .bbyYyYybB.
    ..BBBBBBB..
    ....YYY....`,
};

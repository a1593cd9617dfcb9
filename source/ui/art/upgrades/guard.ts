/** This family is mint, with violet. */
export const GUARD_ART: Readonly<Record<string, string>> = {
  'upgrade-carapace': `
    ...........  .......  .....
    ...........  ..mm...  .mm..
    ...mmmm....  .mwMm..  mwMmv
    ..mwmMmm...  mMMMMmv  MMMMv
    .mwmmMmmm..  mmMmmmv  v..v.
    .MMMMMMMM.v  MMMMMM.
    mmMmmmmMmvk  .v..v..
    mmMmmmmMmvv
    MMMMMMMMMv.
    .vv...vv...
    .vv...vv...`,
  'upgrade-thorns': `
    .....v.....  v..v..v  v.v.v
    .v...v...v.  .v.v.v.  .mmm.
    ..v.vVv.v..  ..mmm..  vmwmv
    ...mmmmm...  vvwmMvv  .mmM.
    ..vmwmmMv..  ..mMM..  v...v
    vvVmmmmMVvv  .v.v.v.
    ..vmmmMMv..  v..v..v
    ...MMMMM...
    ..v.vVv.v..
    .v...v...v.
    .....v.....`,
  'upgrade-leech': `
    mm.......mm  m.....m  mmmmm
    mmmmmmmmmmm  mmmmmmm  Mw.wM
    .MmmmmmmmM.  .wMMMw.  .w.w.
    ..wwMMMww..  .w...w.  ...r.
    ..ww...ww..  .w...r.  ...r.
    ..w.....w..  ....rrr
    ..w.....r..  ....rRR
    ...........
    ........r..
    .......rrr.
    .......rRR.`,
  'upgrade-second-heart': `
    .vv.vv.....  vv.vv..  v.v..
    vwvvvvV....  vvvvv..  vvv..
    vvvvvvV....  .vv....  .vm.m
    vvvvv......  ..mm.mm  ..mmm
    .vv..mm.mm.  ..mwmmM  ...M.
    ..v.mwmmmmM  ...mmM.
    ....mwmmmmM  ....M..
    ....mmmmmmM
    .....mmmmM.
    ......mmM..
    .......M...`,
  'upgrade-bulwark': `
    .mmmmmmmmm.  .mmmmm.  mmmmm
    .mwMMvMMMm.  .mMvMm.  mMvMm
    .mMMMvMMMm.  .mvwvm.  mvwvm
    .mMMvvvMMm.  .mMvMm.  mMvMm
    .mvvvwvvvm.  .mMvMm.  .mmm.
    .mMMvvvMMm.  .mMvMm.
    .mMMMvMMMm.  ..mmm..
    .mMMMvMMMm.
    .mMMMvMMMm.
    ..mMMvMMm..
    ...mmmmm...`,
  'upgrade-bash': `
    ...mm......  ..mm..y  .m..y
    ...Mmm...y.  v.Mmmy.  .Mm..
    vv.Mmmm.y..  ..Mwm..  vMmwy
    ...Mmwm....  vvMmvwy  .Mm..
    ...Mmwmm.y.  ..Mmm..  .m..y
    vvvMmmvvwyy  v.Mmmy.
    ...Mmmmm.y.  ..mm..y
    ...Mmmm....
    vv.Mmmm.y..
    ...Mmm...y.
    ...mm......`,
  'upgrade-taunt': `
    .mmmmmmmmm.  .mmmmm.  mmVmm
    mmmmmwmmmmm  mmmVmmm  mmVmm
    mmmmVVVmmmm  mmmVmmm  mmmmm
    mmmmVVVmmmm  mmmmmmm  .mVM.
    mmmmmVmmmmm  .MmVMM.  m....
    mmmmmmmmmmm  .mM....
    mmmmmVmmmmM  mM.....
    .MMmmMMMMM.
    ..mmM......
    ..mM.......
    .mM........`,
  'upgrade-fortress': `
    .....Yyy...  ...yy..  y.y.y
    .....Yyyy..  y..Y..y  m.m.m
    y.y..Y..y.y  m.mmm.m  mmwmm
    yyy..Y..yyy  mmmwmmm  mmymm
    mmm.y.y.mmm  mmmymmm  MMkMM
    mkm.mmm.mkm  mmykymM
    mmmmmwmmmmM  MMykyMM
    mmmmyyymmmM
    mMmykkkymMM
    mmmykkkymmM
    MMMykkkyMMM`,
  'upgrade-vengeance': `
    wm.......mw  wm...mw  w...w
    mwm.....mwm  mwm.mwm  .m.m.
    .mwm...mwm.  .mmmmm.  ..m..
    ..mwm.mwm..  ..mwm..  yy.yy
    ...mwmwm...  yym.myy  Vy.yV
    ....mwm....  .Vy.yV.
    .y.mwmwm.y.  V.y.y.V
    ..yym.myy..
    ..Vyy.yyV..
    .VV..y..VV.
    yV.......Vy`,
  'upgrade-bunker': `
    .....y.....  ...w...  .....
    ....ywy....  ..mmm..  .mwm.
    ...mmmmm...  .mwmmM.  mkkkM
    ..mwwmmmm..  mkykykM  mmmMM
    .mwmmmmmmM.  mmmmmMM  yYyYy
    .mkkkkkkkM.  yyYyyYy
    mmkykkkykMM  YYYYYYY
    mmmmmmmmmMM
    yyYyyYyyYyy
    YYYYYYYYYYY
    yYyyYyyYyyY`,
};

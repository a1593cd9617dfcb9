const CSI = '\x1b[';

/** What the terminal can be asked to report. */
const REPORTS = {
  /** Presses, the wheel and every move, in the form that works beyond column 223. */
  mouse: {
    on: `${CSI}?1000h${CSI}?1003h${CSI}?1006h`,
    off: `${CSI}?1006l${CSI}?1003l${CSI}?1000l`,
  },
  focus: { on: `${CSI}?1004h`, off: `${CSI}?1004l` },
};

type Report = keyof typeof REPORTS;

/**
 * On the alternate screen, most terminals turn the wheel into Up and Down, which would play turns.
 * To restore it, turn it on first: that is the default in terminals that cannot save a mode.
 */
const WHEEL_KEYS = { off: `${CSI}?1007s${CSI}?1007l`, restore: `${CSI}?1007h${CSI}?1007r` };

/** The alternate screen, with the cursor hidden and pastes bracketed. Lines do not wrap, so the last cell cannot scroll it. */
const SCREEN = {
  on: `${CSI}?1049h${CSI}H${CSI}?25l${CSI}?7l${CSI}?2004h${WHEEL_KEYS.off}`,
  off: `${WHEEL_KEYS.restore}${CSI}?2004l${CSI}?7h${CSI}0m${CSI}?1049l${CSI}?25h`,
};

/** Takes the terminal over and gives it back. Both can be asked for twice without harm. */
export class TerminalModes {
  isTaken = false;
  private readonly reports = new Set<Report>();

  take(): void {
    if (this.isTaken) return;
    this.isTaken = true;
    process.stdin.setRawMode(true);
    process.stdout.write(SCREEN.on + this.reportCodes('on'));
  }

  restore(): void {
    if (!this.isTaken) return;
    this.isTaken = false;
    // After a hang-up both fail, into the streams' error handlers.
    process.stdout.write(this.reportCodes('off') + SCREEN.off);
    process.stdin.setRawMode(false);
  }

  setReports(report: Report, isOn: boolean): void {
    if (this.isTaken && isOn !== this.reports.has(report))
      process.stdout.write(REPORTS[report][isOn ? 'on' : 'off']);
    if (isOn) this.reports.add(report);
    else this.reports.delete(report);
  }

  private reportCodes(state: 'on' | 'off'): string {
    return [...this.reports].map((report) => REPORTS[report][state]).join('');
  }
}

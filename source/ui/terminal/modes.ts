const CSI = '\x1b[';

/** Presses and the wheel, reported in the form that works beyond column 223. */
const MOUSE = { on: `${CSI}?1000h${CSI}?1006h`, off: `${CSI}?1006l${CSI}?1000l` };

/** The alternate screen from its top left corner, with the cursor hidden and pastes bracketed. */
const SCREEN = {
  on: `${CSI}?1049h${CSI}H${CSI}?25l${CSI}?2004h`,
  off: `${CSI}?2004l${CSI}0m${CSI}?1049l${CSI}?25h`,
};

/** Takes the terminal over and gives it back. Both can be asked for twice without harm. */
export class TerminalModes {
  private isTaken = false;
  private hasMouse = false;

  take(): void {
    if (this.isTaken) return;
    this.isTaken = true;
    process.stdin.setRawMode(true);
    process.stdout.write(SCREEN.on + (this.hasMouse ? MOUSE.on : ''));
  }

  restore(): void {
    if (!this.isTaken) return;
    this.isTaken = false;
    // After a hang-up both fail, into the streams' error handlers.
    process.stdout.write((this.hasMouse ? MOUSE.off : '') + SCREEN.off);
    process.stdin.setRawMode(false);
  }

  setMouse(hasMouse: boolean): void {
    if (this.isTaken && hasMouse !== this.hasMouse) {
      process.stdout.write(hasMouse ? MOUSE.on : MOUSE.off);
    }
    this.hasMouse = hasMouse;
  }
}

const DAY = 86_400_000;
/** The only names of three letters that IANA has. */
const SHORT_NAMES = /^(?:UTC|UCT|GMT|[CEMW]ET|[EHM]ST|PRC|ROC|ROK)$/i;

/** `Intl` also takes abbreviations, and guesses: to it, BST is Bangladesh and IST is never Ireland or Israel. */
export function isZoneName(name: string): boolean {
  try {
    new TimeZone(name);
  } catch {
    return false;
  }
  return name.length !== 3 || SHORT_NAMES.test(name);
}

/** Converts between moments and local times. Both are in ms since 1970: a local time, as if its clock showed UTC. */
export class TimeZone {
  private readonly format: Intl.DateTimeFormat;

  /** Throws a `RangeError` for a name that this runtime does not know. */
  constructor(timeZone: string) {
    this.format = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  }

  localTime(moment: number): number {
    return moment + this.offset(moment);
  }

  /** When the clock first reaches or passes this time: for one that a clock change skips, at the change. */
  firstReaches(localTime: number): number {
    const [before, after] = [this.offset(localTime - DAY), this.offset(localTime + DAY)];
    for (const offset of [before, after]) {
      if (this.offset(localTime - offset) === offset) return localTime - offset;
    }
    // It is skipped, so the change lies between these two.
    let [early, late] = [localTime - after, localTime - before];
    while (late - early > 1) {
      const middle = Math.floor((early + late) / 2);
      if (this.offset(middle) === before) early = middle;
      else late = middle;
    }
    return late;
  }

  private offset(moment: number): number {
    const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d):(\d\d)$/.exec(this.format.format(moment)) ?? [];
    return (sign === "-" ? -60_000 : 60_000) * (60 * Number(hours) + Number(minutes));
  }
}

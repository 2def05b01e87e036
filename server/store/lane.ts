/** So many may go first in a row, so that the others are not kept waiting for ever. */
const MOST_IN_A_ROW = 4;

/** Lets only so many pieces of work run at once. The others wait in order of arrival, unless they go first. */
export class Lane {
  private free: number;
  private readonly first: (() => void)[] = [];
  private readonly others: (() => void)[] = [];
  private inARow = 0;

  constructor(width: number) {
    this.free = width;
  }

  async run<Result>(work: () => Promise<Result>, goesFirst = false): Promise<Result> {
    if (this.free > 0) this.free--;
    else await new Promise<void>((begin) => (goesFirst ? this.first : this.others).push(begin));
    try {
      return await work();
    } finally {
      const passes = this.first.length > 0 && (this.inARow < MOST_IN_A_ROW || this.others.length === 0);
      this.inARow = passes ? this.inARow + 1 : 0;
      const next = (passes ? this.first : this.others).shift();
      if (next) next();
      else this.free++;
    }
  }
}

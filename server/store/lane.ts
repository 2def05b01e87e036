/** Lets only so many pieces of work run at once. The others wait in order of arrival, unless they go first. */
export class Lane {
  private free: number;
  private readonly waiting: (() => void)[] = [];

  constructor(width: number) {
    this.free = width;
  }

  async run<Result>(work: () => Promise<Result>, goesFirst = false): Promise<Result> {
    if (this.free > 0) this.free--;
    else await new Promise<void>((begin) => (goesFirst ? this.waiting.unshift(begin) : this.waiting.push(begin)));
    try {
      return await work();
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.free++;
    }
  }
}

/** Lets work on one key run one piece at a time, in order of arrival. */
export class Turns {
  private readonly last = new Map<string, Promise<void>>();

  take<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const earlier = this.last.get(key);
    const result = earlier ? earlier.then(work) : work();
    const release = (): void => {
      if (this.last.get(key) === done) this.last.delete(key);
    };
    const done = result.then(release, release);
    this.last.set(key, done);
    return result;
  }
}

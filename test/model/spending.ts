// This file imports nothing of the product.

/** What one session has spent, by the moves that were made on it. */
export class Spending {
  total = 0;
  /** After each move: its last seq, what had been spent since the last yes, and whether a limit had been reached. */
  marks = [{ seq: 0, steps: 0, tokens: 0, isOver: false }];
  budgets;

  constructor(budgets) {
    this.budgets = budgets;
  }

  get now() {
    return this.marks.at(-1);
  }

  forkAt(seq, head) {
    const fork = new Spending(this.budgets);
    const isHeld = this.now.isOver && (!head.hasCompleted || head.reviews.some(({ budget }) => budget));
    fork.marks = [{ ...(isHeld ? this.now : this.marks.findLast((mark) => mark.seq <= seq)), seq: 0 }];
    return fork;
  }

  /** Gives what is wrong, if anything. */
  follow(move, before, after) {
    const isYes = move.review?.budget && move.action === "approve";
    const from = isYes ? { steps: 0, tokens: 0, isOver: false } : this.now;
    const spent = move.usage?.total_tokens ?? 0;
    const steps = from.steps + (move.type === "fork" ? 0 : after.stepsLogged - before.stepsLogged);
    const tokens = from.tokens + spent;
    const most = this.budgets[after.pipeline_version] ?? {};
    const isOver = from.isOver || steps >= most.steps || tokens >= most.tokens;
    // A step is spent at its own entry, which a merge may follow.
    this.marks.push({ seq: steps > from.steps ? after.lastStepAt : after.seq, steps, tokens, isOver });
    this.total += spent;

    const asking = after.reviews.filter(({ budget }) => budget).length;
    if (move.automatic && move.review.budget) return "an automatic fix decided a budget";
    if (isOver && after.runnable.length > 0) return "a stage may run past the budget";
    if (asking > (isOver ? 1 : 0)) return "people are asked about a budget without need";
    return (after.usage?.total_tokens ?? 0) === this.total ? undefined : "the session's tokens are not those spent";
  }
}

import { loadedLater } from "@/components/ui/loaded-later.tsx";

// These bring the forms, the editor and the protocol's schemas, which are half of the queue's code.
export const RepairDialog = loadedLater(async () => (await import("../repair/repair-dialog.tsx")).RepairDialog);
export const RuleFromReview = loadedLater(
  async () => (await import("@/components/rules/rule-from-review.tsx")).RuleFromReview,
);
export const FixDialog = loadedLater(async () => (await import("../bulk/fix-dialog.tsx")).FixDialog);

import { useRefresh } from "@/components/api/refresh.ts";
import { isFirstApproval } from "@/components/api/trpc.ts";
import { useToast } from "@/components/ui/toast.tsx";

/** A mutation's `onError`. Under four eyes the first person's request is answered with a refusal, which is a success. */
export function useFirstApproval(onRecorded: () => void): (error: unknown) => void {
  const refresh = useRefresh("fourEyes");
  const toast = useToast();
  return (error) => {
    if (!isFirstApproval(error)) return;
    toast("Your approval is recorded; a second person must confirm.");
    void refresh();
    onRecorded();
  };
}

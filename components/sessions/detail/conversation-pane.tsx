import type { ReactNode } from "react";
import { TiedState } from "@/components/timeline/tied-state.tsx";
import { useCheckpoint } from "@/components/timeline/use-checkpoint.ts";
import { Unloaded } from "@/components/ui/states.tsx";
import type { SessionHead } from "@/core/protocol/session.ts";

/** The conversation as it stood at a checkpoint. */
export function ConversationPane({ session, at }: { session: SessionHead; at: number }): ReactNode {
  const { checkpoint, error, retry } = useCheckpoint(session, at);
  if (!checkpoint) return <Unloaded error={error} refetch={retry} />;
  return (
    <TiedState value={checkpoint.payload} label="Messages" only="conversation" at={checkpoint.seq} shortcut="/" fill />
  );
}

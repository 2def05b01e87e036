import { useMutation } from "@tanstack/react-query";
import { ChevronRight, MessageSquare } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { useRefresh } from "@/components/api/refresh.ts";
import { useTRPCClient } from "@/components/api/trpc.ts";
import { FoldedText } from "@/components/json/folded-text.tsx";
import { type CommentSubject, useComments } from "@/components/reviews/team/use-comments.ts";
import { Allowed } from "@/components/ui/allowed.tsx";
import { Button } from "@/components/ui/button.tsx";
import { TextArea } from "@/components/ui/fields.tsx";
import { ProblemNotice } from "@/components/ui/states.tsx";
import { RelativeTime } from "@/components/ui/time.tsx";

/** Unsent text outlasts a look at another review. */
const unsent = new Map<string, string>();

export function Comments({ on }: { on: CommentSubject }): ReactNode {
  const { comments, error, loadMore } = useComments(on);
  return (
    <div className="max-w-3xl space-y-3">
      {comments.length > 0 && (
        <ol className="divide-y rounded-lg border">
          {comments.map(({ comment_id, actor, created_at, text }) => (
            <li key={comment_id} className="px-3 py-2">
              <p className="flex gap-2 text-faint text-xs">
                <span className="truncate font-medium text-ink">{actor}</span> <RelativeTime time={created_at} />
              </p>
              <FoldedText text={text} />
            </li>
          ))}
        </ol>
      )}
      {loadMore && (
        <Button size="sm" onClick={loadMore}>
          Show later comments
        </Button>
      )}
      {error ? <p className="text-muted text-xs">The comments could not be updated.</p> : null}
      <Allowed needs="operate">
        <CommentForm key={JSON.stringify(on)} on={on} />
      </Allowed>
    </div>
  );
}

function CommentForm({ on }: { on: CommentSubject }): ReactNode {
  const refresh = useRefresh("teamwork");
  const { teamwork } = useTRPCClient();
  const thread = JSON.stringify(on);
  const [text, setText] = useState(unsent.get(thread) ?? "");
  function write(typed: string): void {
    setText(typed);
    if (typed) unsent.set(thread, typed);
    else unsent.delete(thread);
  }
  const add = useMutation({
    mutationFn: () =>
      "review_id" in on
        ? teamwork.commentOnReview.mutate({ ...on, text })
        : teamwork.commentOnSession.mutate({ ...on, text }),
    onSuccess() {
      write("");
      void refresh();
    },
  });
  const isBlank = text.trim() === "";
  function send(): void {
    if (!isBlank && !add.isPending) add.mutate();
  }
  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) send();
    if (event.key !== "Escape") return;
    event.preventDefault();
    event.currentTarget.blur();
  }
  return (
    <>
      <ProblemNotice error={add.error} />
      <div className="grid grid-cols-[minmax(0,1fr)_auto] items-end gap-2">
        <TextArea
          label="Add a comment"
          hideLabel
          data-comment-field
          placeholder="Add a comment for other operators"
          maxLength={20_000}
          readOnly={add.isPending}
          value={text}
          onValue={write}
          onKeyDown={onKeyDown}
        />
        <Button busy={add.isPending} disabled={isBlank} onClick={send}>
          Post
        </Button>
      </div>
    </>
  );
}

/** Says how many comments there are further down, and goes to them. */
export function CommentsButton({ on }: { on: CommentSubject }): ReactNode {
  const { count } = useComments(on);
  return (
    <Button
      needs="operate"
      variant="ghost"
      size="sm"
      icon={MessageSquare}
      shortcut="shift+c"
      onClick={() => document.querySelector<HTMLElement>("[data-comment-field]")?.focus()}
    >
      {count ? `Comments (${count})` : "Comment"}
    </Button>
  );
}

export function SessionComments({ sessionId }: { sessionId: string }): ReactNode {
  const on = { session_id: sessionId };
  const { count, comments } = useComments(on);
  const last = comments.at(-1);
  return (
    <details className="group/comments shrink-0 border-b">
      <summary className="flex h-8 list-none items-center gap-1.5 px-4 text-xs hover:bg-hover focus-visible:-outline-offset-2">
        <ChevronRight aria-hidden className="size-3.5 shrink-0 text-faint group-open/comments:rotate-90" />
        <span className="shrink-0 font-medium">{count ? `Comments (${count})` : "Comments"}</span>
        <span className="truncate text-muted group-open/comments:hidden">{last && `${last.actor}: ${last.text}`}</span>
      </summary>
      <div className="relative max-h-[40vh] overflow-y-auto px-4 pt-1 pb-3">
        <Comments on={on} />
      </div>
    </details>
  );
}

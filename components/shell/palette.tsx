import { useQuery } from "@tanstack/react-query";
import { Command } from "cmdk";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { useTRPCClient } from "@/components/api/trpc.ts";
import { useSettled } from "@/components/api/use-settled.ts";
import { useCommands } from "@/components/shell/palette-commands.ts";
import { ShortcutHint } from "@/components/shortcuts/shortcut-hint.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { reviewHref, sessionHref } from "@/components/ui/links.ts";
import { Sentence } from "@/components/ui/sentence.tsx";
import { ProblemNotice } from "@/components/ui/states.tsx";
import { ReviewKindBadge, SessionStatusBadge } from "@/components/ui/status.tsx";

const MOST_FOUND = 5;
const SHORTEST_SEARCH = 2;
const ITEM = "flex h-9 cursor-pointer items-center gap-3 rounded-md px-2 data-[selected=true]:bg-hover";

export function Palette({ onClose }: { onClose: () => void }): ReactNode {
  const client = useTRPCClient();
  const router = useRouter();
  const [text, setText] = useState("");
  const q = text.trim();
  const groups = useCommands(q);
  const searches = q.length >= SHORTEST_SEARCH;
  const settled = useSettled(q, 150) === q;
  const { data, error, isPending } = useQuery({
    queryKey: ["palette", q],
    queryFn: () =>
      Promise.all([
        client.sessions.list.query({ q, limit: MOST_FOUND }),
        client.reviews.list.query({ q, status: "open", limit: MOST_FOUND }),
      ]),
    enabled: searches && settled,
    gcTime: 0,
  });
  const [sessions, reviews] = [data?.[0].items ?? [], data?.[1].items ?? []];
  const nothing = groups.length + sessions.length + reviews.length === 0;

  // An Enter that comes before the results is meant for the first of them.
  const [entered, setEntered] = useState(false);
  const first = sessions[0] ? sessionHref(sessions[0].session_id) : reviews[0] && reviewHref(reviews[0].review_id);
  useEffect(() => {
    if (!entered || isPending) return;
    setEntered(false);
    if (!first) return;
    onClose();
    router.push(first);
  }, [entered, isPending, first, onClose, router]);

  // The dialog must let go of the focus before a command moves it.
  const choose = (run: () => void) => (): void => {
    flushSync(onClose);
    run();
  };
  const open = (href: string): (() => void) => choose(() => router.push(href));

  return (
    <Dialog title="Command palette" onClose={onClose}>
      <Command label="Command or search" shouldFilter={false} loop vimBindings={false}>
        <Command.Input
          data-autofocus
          value={text}
          onValueChange={(typed) => {
            setText(typed);
            setEntered(false);
          }}
          onKeyDown={({ key, nativeEvent }) => {
            if (key === "Enter" && !nativeEvent.isComposing && searches && nothing) setEntered(true);
          }}
          maxLength={500}
          placeholder="A command, an id, a user or any text"
          className="h-9 w-full rounded-md border border-line-strong bg-surface px-2.5 text-[16px] placeholder:text-faint sm:text-sm"
        />
        <p role="status" className="px-2 pt-3 text-muted empty:hidden">
          {searches && nothing && !error && (isPending ? "Searching…" : "No command, session or open review matches.")}
        </p>
        <ProblemNotice error={error} />
        <Command.List label="Results" className="mt-1 h-[min(24rem,50dvh)] scroll-py-8 overflow-y-auto">
          {groups.map(([group, commands]) => (
            <Group key={group} name={group}>
              {commands.map(({ description, shortcut, run }) => {
                const value = shortcut ?? description;
                return (
                  <Command.Item key={value} value={value} onSelect={choose(run)} className={ITEM}>
                    <span className="flex-1 truncate">{description}</span>
                    {shortcut && <ShortcutHint shortcut={shortcut} inline />}
                  </Command.Item>
                );
              })}
            </Group>
          ))}
          <Group name="Sessions">
            {sessions.map(({ session_id: id, pipeline, status }) => (
              <Command.Item key={id} value={sessionHref(id)} onSelect={open(sessionHref(id))} className={ITEM}>
                <span className="flex-1 truncate font-mono text-xs">{id}</span>
                <span className="max-w-40 truncate text-muted text-xs max-sm:hidden">{pipeline}</span>
                <SessionStatusBadge status={status} />
              </Command.Item>
            ))}
          </Group>
          {data?.[0].next_cursor && (
            <Command.Item value="all" onSelect={open(`/sessions?q=${encodeURIComponent(q)}`)} className={ITEM}>
              <span className="text-accent">All matching sessions</span>
            </Command.Item>
          )}
          <Group name="Open reviews">
            {reviews.map(({ review_id: id, title, preview, kind }) => (
              <Command.Item key={id} value={reviewHref(id)} onSelect={open(reviewHref(id))} className={ITEM}>
                <span className="flex-1 truncate">
                  <Sentence text={title} /> <span className="ml-1 text-muted text-xs">{preview}</span>
                </span>
                <ReviewKindBadge kind={kind} />
              </Command.Item>
            ))}
          </Group>
        </Command.List>
      </Command>
    </Dialog>
  );
}

function Group({ name, children }: { name: string; children: ReactNode[] }): ReactNode {
  if (children.length === 0) return null;
  return (
    <Command.Group heading={<span className="block px-2 pt-3 pb-1 font-medium text-faint text-xs">{name}</span>}>
      {children}
    </Command.Group>
  );
}

import { useMutation } from "@tanstack/react-query";
import { Eye, RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { useTRPC, useTRPCClient } from "@/components/api/trpc.ts";
import { Panel } from "@/components/settings/panel.tsx";
import { ShownOnce } from "@/components/settings/shown-once.tsx";
import { Button, DialogButton } from "@/components/ui/button.tsx";
import { FormDialog } from "@/components/ui/form-dialog.tsx";
import { ProblemNotice } from "@/components/ui/states.tsx";

export function CallbackSecret(): ReactNode {
  const client = useTRPCClient();
  // As a mutation, it is fetched only when asked for and stays in no cache.
  const read = useMutation({ mutationFn: () => client.notifications.callbackSecret.query() });
  return (
    <Panel
      title="Callbacks"
      description="The verdict that is posted to a review’s callback_url is signed with one secret."
    >
      <div className="flex flex-wrap gap-2">
        <Button icon={Eye} busy={read.isPending} onClick={() => read.mutate()}>
          Show the signing secret
        </Button>
        <DialogButton icon={RotateCw} dialog={(close) => <Rotation onClose={close} />}>
          Rotate it
        </DialogButton>
      </div>
      <ProblemNotice error={read.error} />
      {read.data && <Secret secret={read.data.signing_secret} onClose={read.reset} />}
    </Panel>
  );
}

function Rotation({ onClose }: { onClose: () => void }): ReactNode {
  const rotate = useMutation(useTRPC().notifications.rotateCallbackSecret.mutationOptions());
  if (rotate.data) return <Secret secret={rotate.data.signing_secret} onClose={onClose} />;
  return (
    <FormDialog
      title="Rotate the signing secret?"
      description="For a day, callbacks are signed with both secrets. After that, a receiver that checks needs the new one."
      size="sm"
      onClose={onClose}
      submit="Rotate the secret"
      sending={rotate}
      onSubmit={() => rotate.mutate()}
    />
  );
}

function Secret(props: { secret: string; onClose: () => void }): ReactNode {
  return (
    <ShownOnce
      title="The signing secret of callbacks"
      description="Give it to a Standard Webhooks library to check that a verdict came from here."
      {...props}
    />
  );
}
